/** Where seats and the centre go on a table of a given size, in pixels. */

export interface Box {
  width: number;
  height: number;
}

export interface Place {
  x: number;
  y: number;
  /** The side of the seat that faces the middle of the table. */
  inward: 'up' | 'down' | 'left' | 'right';
  /** The room for its name, which may be wider than the seat. */
  plate: number;
}

export interface Ring {
  token: number;
  seat: Box;
  places: Place[];
  /** The room left in the middle. */
  centre: Box;
}

const SMALLEST_TOKEN = 28;
const MARGIN = 10;
/** Two lines of names under a token. */
export const PLATE = 30;
/** Between an ellipse (2) and a rectangle: rounder than a desk, roomier than an oval. */
const SQUARENESS = 2.7;
const WIDEST_PLATE = 110;
const REMINDER = 96;
const NARROWEST_CENTRE = 370;
const SAMPLES = 720;

const bend = (value: number): number => Math.sign(value) * Math.abs(value) ** (2 / SQUARENESS);

/** Clockwise from the bottom, evenly spaced in units of a seat's own width and height. */
function spread(count: number, across: number, down: number, seat: Box): { x: number; y: number }[] {
  const curve = Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const angle = (step / SAMPLES) * 2 * Math.PI;
    return { x: -across * bend(Math.sin(angle)), y: down * bend(Math.cos(angle)), along: 0 };
  });
  const end = curve.reduce((before, point) => {
    const [dx, dy] = [Math.abs(point.x - before.x) / seat.width, Math.abs(point.y - before.y) / seat.height];
    point.along = before.along + (dx ** 4 + dy ** 4) ** 0.25;
    return point;
  });
  return Array.from({ length: count }, (_, index) => {
    const along = (end.along * index) / count;
    const next = Math.max(
      1,
      curve.findIndex((point) => point.along >= along),
    );
    const [from = end, to = end] = [curve[next - 1], curve[next]];
    const share = (along - from.along) / (to.along - from.along || 1);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}

export function overlap(a: { x: number; y: number }, b: { x: number; y: number }, seat: Box): boolean {
  return Math.abs(a.x - b.x) < seat.width && Math.abs(a.y - b.y) < seat.height;
}

/** The largest box around the middle that touches no seat. */
function freeCentre(points: { x: number; y: number }[], seat: Box, across: number, down: number): Box {
  let best = { width: 0, height: 0 };
  const [widest, tallest] = [across - seat.width / 2 - MARGIN, down - seat.height / 2 - MARGIN];
  for (let share = 0.6; share < 0.95; share += 0.02) {
    const half = Math.max(widest * share, Math.min(NARROWEST_CENTRE / 2, widest * 0.9));
    const inTheWay = points.filter(({ x }) => Math.abs(x) - seat.width / 2 < half);
    const halfHeight = Math.min(tallest, ...inTheWay.map(({ y }) => Math.abs(y) - seat.height / 2 - MARGIN));
    // Prompts need height more than width.
    if (halfHeight > 0 && half * halfHeight ** 2 * 8 > best.width * best.height ** 2) {
      best = { width: half * 2, height: halfHeight * 2 };
    }
  }
  return best;
}

/** The centre's width where reminders with names lie beside the seats. */
export function besideReminders({ places, token, centre }: Ring, width: number): number {
  const atTheSides = places.filter(({ inward }) => inward === 'left' || inward === 'right');
  const free = Math.min(...atTheSides.map(({ x }) => Math.abs(2 * x - width))) - token - 2 * REMINDER;
  return Math.min(centre.width, Math.max(NARROWEST_CENTRE, free));
}

/** The ring with the largest tokens at which no seats overlap, or `null` if they do not fit. */
export function ring(count: number, { width, height }: Box): Ring | null {
  const largest = Math.round(Math.min(96, Math.max(36, Math.min(width, height) / 9)));
  for (let token = largest; token >= SMALLEST_TOKEN; token -= 2) {
    const seat = { width: Math.max(Math.round(token * 1.45), 54), height: token + PLATE };
    const [across, down] = [(width - seat.width) / 2 - MARGIN, (height - seat.height) / 2 - MARGIN];
    if (across <= 0 || down <= 0) continue;
    const points = spread(count, across, down, seat);
    if (points.some((a, index) => points.slice(index + 1).some((b) => overlap(a, b, seat)))) continue;
    const places = points.map(({ x, y }): Place => {
      const atTheSide = Math.abs(x) / across > Math.abs(y) / down;
      const inward = atTheSide ? (x < 0 ? 'right' : 'left') : y < 0 ? 'down' : 'up';
      const inItsRow = points.filter((it) => (it.x !== x || it.y !== y) && Math.abs(it.y - y) < seat.height);
      const room = Math.min(
        WIDEST_PLATE,
        width - 2 * Math.abs(x),
        ...inItsRow.map((it) => Math.abs(it.x - x)),
      );
      return { x: width / 2 + x, y: height / 2 + y, inward, plate: Math.max(seat.width, room - 2) };
    });
    return { token, seat, places, centre: freeCentre(points, seat, across, down) };
  }
  return null;
}

/** An SVG path from the rim of one token to that of another, bent towards the middle of the table. */
export function thread(from: Place, to: Place, token: number, { width, height }: Box): string {
  const bend = { x: (from.x + to.x + width) / 4, y: (from.y + to.y + height) / 4 - PLATE / 2 };
  const rim = ({ x, y }: Place): string => {
    const [across, down] = [bend.x - x, bend.y - (y - PLATE / 2)];
    const length = Math.hypot(across, down) || 1;
    // Below the token hangs its name.
    const share = (token / 2 + 6 + (down / length > 0.8 ? PLATE - 8 : 0)) / length;
    return `${x + across * share} ${y - PLATE / 2 + down * share}`;
  };
  return `M ${rim(from)} Q ${bend.x} ${bend.y} ${rim(to)}`;
}
