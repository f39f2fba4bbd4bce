import type { Datum, Picks } from '$api/generated';
import { same } from '$lib/same';

export const isAmong = (values: readonly Datum[], value: Datum): boolean =>
  values.some((other) => same(other, value));

export const toggled = (picked: readonly Datum[], value: Datum): Datum[] =>
  isAmong(picked, value) ? picked.filter((other) => !same(other, value)) : [...picked, value];

/** "1 of up to 3". */
export function progressOf(
  picked: readonly Datum[],
  { min, max }: Picks,
  suggested: readonly Datum[] = [],
): string {
  const progress = `${picked.length} of ${min === max ? '' : 'up to '}${max}`;
  return suggested.length > 0 ? `${progress} · a suggestion was made for you` : progress;
}
