// The cards that the screen can be turned to, in any mode.
import SeatCard from './SeatCard.svelte';

export const PART = { card: SeatCard, purpose: 'part' } as const;
export const PROMPT = { card: SeatCard, purpose: 'prompt' } as const;
