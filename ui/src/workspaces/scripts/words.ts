import type { AbilityTrait, ScriptCharacter, ScriptNight, ScriptTeam } from '$api/generated';
import { count } from '$lib/count';
import { optionsByName, type Option } from '$lib/options';

export const TEAMS: Record<ScriptTeam, { name: string; plural: string; colour: string }> = {
  townsfolk: { name: 'Townsfolk', plural: 'Townsfolk', colour: '#3a7cc4' },
  outsider: { name: 'Outsider', plural: 'Outsiders', colour: '#2b98a1' },
  minion: { name: 'Minion', plural: 'Minions', colour: '#d0662c' },
  demon: { name: 'Demon', plural: 'Demons', colour: '#c42f3f' },
  traveller: { name: 'Traveller', plural: 'Travellers', colour: '#9660c0' },
  fabled: { name: 'Fabled', plural: 'Fabled', colour: '#c09a24' },
  loric: { name: 'Loric', plural: 'Loric', colour: '#5c9a3e' },
};
export const TEAM_IDS = Object.keys(TEAMS) as ScriptTeam[];
export const DEALT_TEAMS = TEAM_IDS.slice(0, 4);
export const TEAM_OPTIONS = TEAM_IDS.map((value) => ({ value, label: TEAMS[value].name }));

export const TRAITS: Record<AbilityTrait, string> = {
  information: 'Information',
  misinformation: 'False information',
  death: 'Death',
  protection: 'Protection',
  change: 'Changing sides or characters',
  victory: 'Winning and losing',
  voting: 'Nominations and votes',
  madness: 'Madness',
};

/** Each night, with the fields that a script and a character keep it in. */
export const NIGHTS = [
  { night: 'first', title: 'First night', field: 'firstNight', reminder: 'firstNightReminder' },
  { night: 'other', title: 'Other nights', field: 'otherNight', reminder: 'otherNightReminder' },
] as const satisfies readonly ({ night: ScriptNight } & Record<string, string>)[];
export type NightInfo = (typeof NIGHTS)[number];

export const FIXED_STEPS: Record<string, { name: string; icon: string } | undefined> = {
  dusk: { name: 'Dusk', icon: 'moon' },
  minioninfo: { name: 'Minion info', icon: 'minions' },
  demoninfo: { name: 'Demon info', icon: 'daemon-skull' },
  dawn: { name: 'Dawn', icon: 'sunrise' },
};

/** For a select, by name. */
export function characterOptions(characters: readonly ScriptCharacter[]): Option<string>[] {
  return optionsByName(characters).sort((a, b) => a.label.localeCompare(b.label));
}

/** "13 Townsfolk, 4 Outsiders, 4 Minions, 1 Demon", which breaks only at the commas. */
export function makeUp(counts: readonly number[]): string {
  const parts = DEALT_TEAMS.map((team, index) =>
    count(counts[index] ?? 0, TEAMS[team].name, TEAMS[team].plural),
  );
  return parts.map((part) => part.replace(' ', '\u00a0')).join(', ');
}
