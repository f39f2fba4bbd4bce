import { expect, test } from 'vitest';
import { ring } from '../workspaces/table/board/layout';
import { heightOfRing } from './square';

test('up to twenty seats sit in a ring on a narrow phone', () => {
  for (let seats = 3; seats <= 20; seats++)
    expect(ring(seats, { width: 350, height: heightOfRing(seats, 350) }), `${seats} seats`).not.toBeNull();
});
