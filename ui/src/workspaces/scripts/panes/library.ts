// The character library: its entries, its editions and the filter over them.
import type { AbilityTrait, ScriptCharacter, ScriptMember, ScriptTeam } from '$api/generated';
import { search } from '$lib/search';
import { foldedId, isHomebrew } from '../members';
import { TEAM_IDS } from '../words';

export interface Entry {
  character: ScriptCharacter;
  own: boolean;
  /** The rules can resolve its ability. */
  hasRules?: boolean;
}

export interface Filter {
  query: string;
  team: ScriptTeam | '';
  trait: AbilityTrait | 'setup' | 'rules' | '';
  /** Empty for all, `own` for all of the user's, or an {@link editionOf}. */
  edition: string;
}

const OFFICIAL_EDITIONS: Record<string, string | undefined> = {
  tb: 'Trouble Brewing',
  bmr: 'Bad Moon Rising',
  snv: 'Sects & Violets',
  carousel: 'The Carousel',
  fabled: 'Fabled',
  loric: 'Loric',
};

function editionOf({ character, own }: Entry): string {
  return `${own ? 'own' : 'official'}:${character.edition}`;
}

export function editionName({ character: { edition }, own }: Entry): string {
  return own ? edition : (OFFICIAL_EDITIONS[edition] ?? edition);
}

export function editionOptions(entries: readonly Entry[]): { value: string; label: string }[] {
  const named = (own: boolean): [string, string][] =>
    entries
      .filter((entry) => entry.own === own && entry.character.edition)
      .map((entry) => [editionOf(entry), editionName(entry)]);
  const labels = new Map([['', 'Any edition'], ...named(false), ['own', 'All of mine'], ...named(true)]);
  return [...labels].map(([value, label]) => ({ value, label }));
}

export function inEdition(entry: Entry, edition: string): boolean {
  return edition === '' || (edition === 'own' ? entry.own : editionOf(entry) === edition);
}

/** By team and name; in a search, matches of the name come before those of the ability. */
export function filtered(entries: readonly Entry[], { query, team, trait, edition }: Filter): Entry[] {
  const place = ({ character }: Entry): number =>
    character.team ? TEAM_IDS.indexOf(character.team) : TEAM_IDS.length;
  const hasTrait = ({ character, hasRules = false }: Entry): boolean =>
    trait === 'rules'
      ? hasRules
      : trait === '' || (trait === 'setup' ? character.setup : character.traits.includes(trait));
  const kept = entries
    .filter(
      (entry) => inEdition(entry, edition) && hasTrait(entry) && (!team || entry.character.team === team),
    )
    .sort((a, b) => place(a) - place(b) || a.character.name.localeCompare(b.character.name));
  const byName = search(kept, query, ({ character }) => character.name);
  const byText = search(
    kept,
    query,
    ({ character }) => `${character.name} ${character.ability} ${character.reminders.join(' ')}`,
  );
  return [...new Set([...byName, ...byText])];
}

/** The member that stands for the entry on a script: itself, a translation, or a copy under a new id. */
export function memberFor(
  { character, own }: Entry,
  members: readonly ScriptMember[],
): ScriptMember | undefined {
  if (!own) return members.find((member) => member.character.official_id === character.id);
  const stem = foldedId(character.id);
  return members.find(
    (member) =>
      isHomebrew(member) &&
      member.character.name === character.name &&
      foldedId(member.character.id).startsWith(stem),
  );
}
