import type { RoomTimer } from '$api/generated';
import { minutesAndSeconds } from '$lib/clock';

/** In milliseconds. */
export function timeLeft(timer: RoomTimer | null, now: number): number {
  if (!timer) return 0;
  return timer.kind === 'paused' ? timer.left : Math.max(0, timer.until - now);
}

export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds > 0 ? minutesAndSeconds(seconds) : 'Time is up';
}
