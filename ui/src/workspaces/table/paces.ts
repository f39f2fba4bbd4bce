import type { Pace } from '$api/generated';
import { optionsByLabel } from '$lib/options';

export const PACES = optionsByLabel<Pace>({
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  instant: 'Instant',
});
