import { expect, test } from 'vitest';
import { placeBubble, touch, type Area } from './bubble';
import { ring, type Box } from './layout';

/** The table in the smallest window. */
const TABLE = { width: 750, height: 538 };

const textOf =
  (length: number) =>
  (widest: number): Box => ({
    width: Math.min(widest, length + 20),
    height: 12 + 17 * Math.ceil(length / (widest - 20)),
  });

function middle({ width, height }: Box): Area {
  const [left, top] = [(TABLE.width - width) / 2, (TABLE.height - height) / 2];
  return { left, top, right: left + width, bottom: top + height };
}

test('every seat speaks on the table, and clear of a prompt that fills the middle', () => {
  for (let seats = 3; seats <= 20; seats++) {
    const layout = ring(seats, TABLE);
    if (!layout) throw new Error(`${seats} seats do not fit`);
    const prompt = middle(layout.centre);
    for (const place of layout.places) {
      for (const length of [60, 250, 500]) {
        const bubble = placeBubble(place, layout, TABLE, [prompt], textOf(length));
        if (!bubble) throw new Error(`No bubble of ${length} at ${place.x}, ${place.y} among ${seats}`);
        expect(touch(bubble, prompt)).toBe(false);
        expect(
          Math.min(bubble.left, bubble.top, TABLE.width - bubble.right, TABLE.height - bubble.bottom),
        ).toBeGreaterThanOrEqual(0);
      }
    }
  }
});

test('a bubble faces the middle while that is free, and is left out where nothing is', () => {
  const layout = ring(12, TABLE);
  if (!layout) throw new Error('The seats do not fit');
  for (const place of layout.places) {
    expect(placeBubble(place, layout, TABLE, [], textOf(250))?.side).toBe(place.inward);
    expect(placeBubble(place, layout, TABLE, [middle(TABLE)], textOf(250))).toBeUndefined();
  }
});
