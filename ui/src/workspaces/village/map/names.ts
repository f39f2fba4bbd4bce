// Keeps the names of a crowd apart.

const HEIGHT = 11;
const GAP = 3;

/** Where a name is written, in pixels; `x` is its middle. */
export interface Plate {
  x: number;
  top: number;
  width: number;
}

const overlap = (one: Plate, other: Plate): boolean =>
  Math.abs(one.top - other.top) < HEIGHT && Math.abs(one.x - other.x) < (one.width + other.width) / 2 + GAP;

/** The first free place below, above or beside a figure. With none, the name is left out. */
export function placeName(
  { x, y }: { x: number; y: number },
  radius: number,
  width: number,
  taken: readonly Plate[],
): Plate | undefined {
  const aside = radius + width / 2 + 1;
  const places = [
    { x, top: y + radius, width },
    { x, top: y - radius - HEIGHT, width },
    { x: x + aside, top: y - HEIGHT / 2, width },
    { x: x - aside, top: y - HEIGHT / 2, width },
  ];
  return places.find((place) => !taken.some((other) => overlap(place, other)));
}
