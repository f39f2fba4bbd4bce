import type { Brain, Datum, GrimoireDraft } from '$api/generated';
import type { WayToPlay } from '$app/intents';
import { lastSeats } from '../../room/names';
import { table } from '../../table/table.svelte';

const USUAL_SEATS = 8;

export const ANY_NPC: Brain = { kind: 'npc', personality: null };

/** The values of the rules' setting `Storyteller`. */
export type Teller = 'person' | 'close' | 'random';

export const tellerSetting = (value: Teller): Record<string, Datum> => ({
  Storyteller: { kind: 'text', value },
});

/** The seats and the storyteller that a way to play starts with. */
export function firstDraft(blank: GrimoireDraft, way: WayToPlay): GrimoireDraft {
  const isForPeople = way === 'by-hand' || way === 'people';
  const known = isForPeople ? lastSeats.value : [];
  const names = known.length > 0 ? known : Array<string>(USUAL_SEATS).fill('');
  const isPerson = (index: number): boolean => isForPeople || (way === 'solo' && index === 0);
  return {
    ...blank,
    seats: names.map((name, index) => ({ name, role: null, bot: isPerson(index) ? null : ANY_NPC })),
    settings: { ...blank.settings, ...(way === 'solo' && tellerSetting('close')) },
    pace: table.pace.value,
  };
}
