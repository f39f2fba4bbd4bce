/** What the map shows: the place at its middle, in tiles, and the pixels that a tile takes. */
export interface Camera {
  x: number;
  y: number;
  tile: number;
}

export interface Size {
  width: number;
  height: number;
}

const SMALLEST_TILE = 2;
const LARGEST_TILE = 72;

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export function fit(map: Size, view: Size): Camera {
  const tile = clamp(Math.min(view.width / map.width, view.height / map.height), SMALLEST_TILE, 44);
  return { x: map.width / 2, y: map.height / 2, tile };
}

export function toMap({ x, y, tile }: Camera, view: Size, left: number, top: number): [number, number] {
  return [x + (left - view.width / 2) / tile, y + (top - view.height / 2) / tile];
}

/** The place under the pixel stays there. */
export function zoom(camera: Camera, view: Size, factor: number, left: number, top: number): Camera {
  const [x, y] = toMap(camera, view, left, top);
  const tile = clamp(camera.tile * factor, SMALLEST_TILE, LARGEST_TILE);
  return { x: x - (left - view.width / 2) / tile, y: y - (top - view.height / 2) / tile, tile };
}

/** By pixels, and never so far that the map is lost. */
export function pan({ x, y, tile }: Camera, map: Size, right: number, down: number): Camera {
  return { x: clamp(x + right / tile, 0, map.width), y: clamp(y + down / tile, 0, map.height), tile };
}
