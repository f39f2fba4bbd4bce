// The objects as they are drawn, gliding towards where the latest frame has them.
import type { WorldFrame } from '$api/generated';

/** The numbers that a frame has for each object. */
const STRIDE = 5;
/** A move longer than this is a jump, as after a rewind. */
const LONGEST_GLIDE = 8;

export interface Figure {
  id: number;
  kind: number;
  /** The decision under way, or -1. */
  decision: number;
  x: number;
  y: number;
  goalX: number;
  goalY: number;
}

export type Figures = Map<number, Figure>;

export const objectCount = ({ objects }: WorldFrame): number => objects.length / STRIDE;

export function arrange(earlier: Figures, { objects }: WorldFrame): Figures {
  const figures: Figures = new Map();
  const crowds = new Map<number, number>();
  for (let at = 0; at < objects.length; at += STRIDE) {
    const [id = 0, kind = 0, column = 0, row = 0, decision = -1] = objects.slice(at, at + STRIDE);
    // Those who share a tile stand a little apart.
    const others = crowds.get(row * 4096 + column) ?? 0;
    crowds.set(row * 4096 + column, others + 1);
    const apart = others === 0 ? 0 : 0.28;
    const [goalX, goalY] = [
      column + 0.5 + apart * Math.cos(others * 2.4),
      row + 0.5 + apart * Math.sin(others * 2.4),
    ];
    const old = earlier.get(id);
    const from =
      old && Math.hypot(old.x - goalX, old.y - goalY) < LONGEST_GLIDE ? old : { x: goalX, y: goalY };
    figures.set(id, { id, kind, decision, x: from.x, y: from.y, goalX, goalY });
  }
  return figures;
}

/** Moves each by a share of its way, and tells whether any is still on it. */
export function glide(figures: Figures, share: number): boolean {
  let moves = false;
  for (const figure of figures.values()) {
    const [right, down] = [figure.goalX - figure.x, figure.goalY - figure.y];
    const isFar = Math.abs(right) + Math.abs(down) > 0.02;
    figure.x += right * (isFar ? share : 1);
    figure.y += down * (isFar ? share : 1);
    moves ||= isFar;
  }
  return moves;
}

/** The figure at a place on the map; `prefers` wins among those that overlap. */
export function figureAt(
  figures: Figures,
  x: number,
  y: number,
  prefers: (figure: Figure) => boolean,
): Figure | undefined {
  let [nearest, record]: [Figure | undefined, number] = [undefined, Infinity];
  for (const figure of figures.values()) {
    const distance = Math.hypot(figure.x - x, figure.y - y);
    const score = distance - (prefers(figure) ? 0.35 : 0);
    if (distance < 0.85 && score < record) [nearest, record] = [figure, score];
  }
  return nearest;
}
