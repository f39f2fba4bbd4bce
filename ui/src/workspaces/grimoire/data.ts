import type { Datum, GrimoireRole } from '$api/generated';
import { TEAMS } from '../scripts/words';

export const seatDatum = (seat: number): Datum => ({ kind: 'seat', value: seat });
export const roleDatum = (role: string): Datum => ({ kind: 'character', value: role });

export const SIDE_COLOURS: Record<string, string | undefined> = {
  Good: TEAMS.townsfolk.colour,
  Evil: TEAMS.demon.colour,
};

export interface TeamGroup<Item> {
  team: string;
  title: string;
  items: Item[];
}

/** In the order of a script's sheet, without the teams that have nobody. */
export function byTeam<Item>(
  items: readonly Item[],
  roleOf: (item: Item) => GrimoireRole | undefined,
): TeamGroup<Item>[] {
  const teams = Object.values(TEAMS);
  return [...teams, { name: 'Extra', plural: 'Other cards' }]
    .map(({ name, plural }) => ({
      team: name,
      title: plural,
      items: items.filter((item) => roleOf(item)?.team === name),
    }))
    .filter((group) => group.items.length > 0);
}
