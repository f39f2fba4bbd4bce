// Where a speech bubble goes, in pixels of the table.
import { PLATE, type Box, type Place, type Ring } from './layout';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Bubble extends Area {
  /** The side of the seat on which it lies. */
  side: Place['inward'];
  /** How far along the edge that faces the seat its tail is. */
  tail: number;
}

const WIDEST = 210;
const NARROWEST = 70;
const GAP = 4;
/** The tail keeps off the round corners. */
const CORNER = 12;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const touch = (a: Area, b: Area): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The strip between the table's edge behind a seat and the nearest obstacle. */
function rimBehind({ inward }: Place, table: Area, obstacles: Area[]): Area {
  const edges = (edge: keyof Area): number[] => obstacles.map((obstacle) => obstacle[edge]);
  switch (inward) {
    case 'right':
      return { ...table, right: Math.min(...edges('left')) - GAP };
    case 'left':
      return { ...table, left: Math.max(...edges('right')) + GAP };
    case 'down':
      return { ...table, bottom: Math.min(...edges('top')) - GAP };
    case 'up':
      return { ...table, top: Math.max(...edges('bottom')) + GAP };
  }
}

/**
 * Towards the middle, or along the rim where it would cover an obstacle there; nowhere if neither has room.
 * `measure` gives its size when it may be so wide.
 */
export function placeBubble(
  place: Place,
  { token, seat }: Ring,
  { width, height }: Box,
  obstacles: Area[],
  measure: (widest: number) => Box,
): Bubble | undefined {
  const mouth = { x: place.x, y: place.y - PLATE / 2 };
  const [beside, above] = [token / 2 + 14, seat.height / 2 + 10];

  function within(room: Area, side: Bubble['side']): Bubble {
    const widest = clamp(room.right - room.left, NARROWEST, WIDEST);
    const size = measure(widest);
    if (side === 'up' || side === 'down') {
      const left = clamp(mouth.x - size.width / 2, room.left, room.right - size.width);
      const top = side === 'up' ? place.y - above - size.height : place.y + above;
      const tail = clamp(mouth.x - left, CORNER, size.width - CORNER);
      return { side, tail, left, top, right: left + size.width, bottom: top + size.height };
    }
    const left = side === 'left' ? place.x - beside - size.width : place.x + beside;
    const top = clamp(mouth.y - size.height / 2, room.top, room.bottom - size.height);
    const tail = clamp(mouth.y - top, CORNER, size.height - CORNER);
    return { side, tail, left, top, right: left + size.width, bottom: top + size.height };
  }

  const isClear = (bubble: Bubble): boolean => !obstacles.some((obstacle) => touch(bubble, obstacle));
  const table = { left: GAP, top: GAP, right: width - GAP, bottom: height - GAP };
  const inward = within(table, place.inward);
  if (isClear(inward)) return inward;

  const sitsAtASide = place.inward === 'left' || place.inward === 'right';
  const [upOrDown, leftOrRight] = [
    place.y < height / 2 ? 'down' : 'up',
    place.x < width / 2 ? 'right' : 'left',
  ] as const;
  const aside = within(rimBehind(place, table, obstacles), sitsAtASide ? upOrDown : leftOrRight);
  const isOnTheTable = aside.left >= 0 && aside.top >= 0 && aside.right <= width && aside.bottom <= height;
  return isOnTheTable && isClear(aside) ? aside : undefined;
}
