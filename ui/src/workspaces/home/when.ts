const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];
const WEEK = 7 * 86_400_000;

/** "5 min ago", or the date of what is over a week old. */
export function when(time: number, now: number): string {
  const age = now - time;
  if (age > WEEK) return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const found = UNITS.find(([, length]) => age >= length);
  return found
    ? new Intl.RelativeTimeFormat('en-GB', { style: 'short' }).format(-Math.floor(age / found[1]), found[0])
    : 'just now';
}
