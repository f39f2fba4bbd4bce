import { expect, test } from 'vitest';
import { placeName, type Plate } from './names';

test('names on one spot go below, above and beside it, and the fifth is left out', () => {
  const taken: Plate[] = [];
  for (let names = 0; names < 5; names += 1) {
    const plate = placeName({ x: 100, y: 100 }, 12, 30, taken);
    if (plate) taken.push(plate);
  }
  expect(taken.map(({ x, top }) => [x, top])).toEqual([
    [100, 112],
    [100, 77],
    [128, 94.5],
    [72, 94.5],
  ]);
});
