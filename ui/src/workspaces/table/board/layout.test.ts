import { describe, expect, test } from 'vitest';
import { type Box, overlap, ring } from './layout';

const tables = {
  'the smallest window': { width: 740, height: 560, most: 20 },
  'a large window': { width: 1480, height: 900, most: 30 },
  'a pane beside the editor': { width: 420, height: 380, most: 16 },
};

const fitted = (count: number, box: Box) =>
  ring(count, box) ?? expect.unreachable(`${count} seats do not fit`);

describe.each(Object.entries(tables))('in %s', (_, box) => {
  test('the seats lie inside the table, apart from each other and from the centre', () => {
    for (let count = 5; count <= box.most; count++) {
      const { places, seat, centre } = fitted(count, box);
      expect(places).toHaveLength(count);
      places.forEach((place, index) => {
        const [across, down] = [Math.abs(place.x - box.width / 2), Math.abs(place.y - box.height / 2)];
        expect(across + seat.width / 2).toBeLessThanOrEqual(box.width / 2);
        expect(down + seat.height / 2).toBeLessThanOrEqual(box.height / 2);
        expect(places.slice(index + 1).some((other) => overlap(place, other, seat))).toBe(false);
        const clear =
          across - seat.width / 2 >= centre.width / 2 || down - seat.height / 2 >= centre.height / 2;
        expect(clear).toBe(true);
      });
    }
  });
});

test('the smallest window leaves a prompt room', () => {
  for (let count = 5; count <= 20; count++) {
    const { centre, token } = fitted(count, tables['the smallest window']);
    expect(centre.width).toBeGreaterThanOrEqual(370);
    expect(centre.height).toBeGreaterThan(250);
    expect(token).toBeGreaterThanOrEqual(44);
  }
});

test('seats go clockwise from the bottom', () => {
  const { places } = fitted(4, tables['the smallest window']);
  expect(places.map((place) => place.inward)).toEqual(['up', 'right', 'down', 'left']);
});

test('a hundred seats make no ring', () => {
  expect(ring(100, tables['the smallest window'])).toBeNull();
});
