/** The points of a polyline in a box of 100 by 100, with 0 at the bottom and `top` at the top. */
export function points(values: readonly number[], top: number, places = values.length): string {
  const first = places - values.length;
  const x = (index: number): number => (100 * (first + index)) / Math.max(1, places - 1);
  return values
    .map((value, index) => `${x(index).toFixed(1)},${(100 - (100 * value) / top).toFixed(1)}`)
    .join(' ');
}
