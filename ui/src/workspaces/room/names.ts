import { remembered } from '$lib/remembered.svelte';

const MOST_KNOWN_NAMES = 60;
/** Who sat where in the last game among people, in any mode. */
export const lastSeats = remembered<string[]>('grimoire.seats', []);
/** Everyone who has played here, latest first. */
export const knownNames = remembered<string[]>('grimoire.names', []);

export function rememberSeats(names: string[]): void {
  lastSeats.value = names;
  const known = [...names, ...knownNames.value];
  knownNames.value = known
    .filter((name, index) => name && known.indexOf(name) === index)
    .slice(0, MOST_KNOWN_NAMES);
}
