import type { Timeline } from '$api/generated';

/** How many actions the viewer has seen at a position. */
export function stopAt({ stops }: Timeline, position: number): number {
  const stop = stops.findIndex((other) => other >= position);
  return stop < 0 ? stops.length - 1 : stop;
}

/** The position of a stop, or of the first or the last if there is no such stop. */
export const positionOf = ({ stops }: Timeline, stop: number): number =>
  stops[Math.max(0, Math.min(stops.length - 1, stop))] ?? 0;
