// What is said and drawn of a mode wherever it is listed.
import type { Look, ModeCard, Origin } from '$api/generated';
import { count } from '$lib/count';

export function pathOf(origin: Origin): string | undefined {
  return 'path' in origin ? origin.path : undefined;
}

/** The script's id on the shelf, if the mode is a script. */
export function scriptOf(origin: Origin | undefined): string | undefined {
  return origin?.kind === 'script' ? origin.name : undefined;
}

export function keyOf(origin: Origin): string {
  return `${origin.kind}:${'name' in origin ? origin.name : pathOf(origin)}`;
}

export function sameOrigin(one?: Origin | null, other?: Origin | null): boolean {
  return one && other ? keyOf(one) === keyOf(other) : !one && !other;
}

/** The properties of a `Token`. */
export function lookOf({ icon, image, colour }: Look): Pick<Look, 'icon' | 'image' | 'colour'> {
  return { icon, image, colour };
}

/** "5–20 players · 14 characters". */
export function factsOf({ players, character_count }: Pick<ModeCard, 'players' | 'character_count'>): string {
  const seats =
    players &&
    (players.min === players.max ? count(players.min, 'player') : `${players.min}–${players.max} players`);
  return [seats, character_count > 0 && count(character_count, 'character')].filter(Boolean).join(' · ');
}
