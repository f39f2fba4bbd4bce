import type { LabSubject } from '$api/generated';

/** Where a value lies between two ends, as a CSS percentage. */
export function along(value: number, from: number, to: number): string {
  return `${Math.min(100, Math.max(0, (100 * (value - from)) / (to - from || 1))).toFixed(2)}%`;
}

/** A subject's own colour, lifted or deepened until it reads on the theme's surface. */
export function inkOf({ colour }: LabSubject): string {
  return colour ? `color-mix(in srgb, ${colour} 84%, var(--text))` : 'var(--lab-neutral)';
}

/** A cell's background. It stays pale enough for the theme's text to read on it. */
export function shadeOf(shade: number): string {
  const hue = shade < 0 ? 'var(--lab-cool)' : 'var(--lab-warm)';
  return `color-mix(in srgb, ${hue} ${Math.round(100 * Math.min(1, Math.abs(shade)))}%, var(--lab-blank))`;
}
