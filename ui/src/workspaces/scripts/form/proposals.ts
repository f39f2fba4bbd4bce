// What the builder proposes for the rest of the character form.
import type {
  BuilderProposal,
  BuiltAbility,
  ScriptCharacter,
  ScriptNight,
  ScriptTeam,
  SetupChange,
} from '$api/generated';
import { same } from '$lib/same';
import { NIGHTS } from '../words';
import type { Landmark, Places } from './landmarks';

/** The fields of the form that follow from an ability. */
export interface Proposed {
  fields: Pick<ScriptCharacter, 'ability' | 'reminders' | 'firstNightReminder' | 'otherNightReminder'>;
  places: Places;
  setupChanges: SetupChange[];
}

/** Where the script's steps stand, and the ids on the official sheet. */
export type Nights = Record<ScriptNight, { landmarks: Landmark[]; sheet: string[] }>;

export const NOTHING: Proposed = {
  fields: { ability: '', reminders: [], firstNightReminder: '', otherNightReminder: '' },
  places: { first: null, other: null },
  setupChanges: [],
};

/** The step to follow, to stand where `leader` does. Late turns also go after any homebrew in between. */
export function placeAfter(leader: string, { landmarks, sheet }: Nights[ScriptNight]): string {
  const rank = sheet.indexOf(leader);
  if (landmarks.some(({ id }) => id === leader)) return leader;
  const isLate = rank < 0 || rank > sheet.length / 2;
  const firstLater = landmarks.findIndex(({ id }) => (rank < 0 ? id === 'dawn' : sheet.indexOf(id) > rank));
  const earlier = firstLater < 0 ? landmarks : landmarks.slice(0, firstLater);
  return earlier.filter(({ id }) => isLate || sheet.includes(id)).at(-1)?.id ?? '';
}

function setupChangesOf({ parts }: BuiltAbility): SetupChange[] {
  const teamOf = (team: string): ScriptTeam => team.toLowerCase() as ScriptTeam;
  return parts
    .flatMap(({ effects }) => effects)
    .flatMap(({ deed }): SetupChange[] => {
      if (deed.kind === 'setupCount') return [{ kind: 'count', team: teamOf(deed.team), by: [deed.by] }];
      if (deed.kind === 'setupBrings') return [{ kind: 'brings', character: deed.character }];
      return deed.kind === 'setupBelieves' ? [{ kind: 'believes', teams: [teamOf(deed.team)] }] : [];
    });
}

export function fromAbility(ability: BuiltAbility, proposal: BuilderProposal, nights: Nights): Proposed {
  const { text, reminders, first, other } = proposal;
  return {
    fields: {
      ability: text,
      reminders,
      firstNightReminder: first?.hint ?? '',
      otherNightReminder: other?.hint ?? '',
    },
    places: {
      first: first && placeAfter(first.after, nights.first),
      other: other && placeAfter(other.after, nights.other),
    },
    setupChanges: setupChangesOf(ability),
  };
}

/** For rules that are copied as code, of which the builder can say nothing. */
export function fromCharacter(character: ScriptCharacter, nights: Nights): Proposed {
  const { id, ability, reminders, firstNightReminder, otherNightReminder, setupChanges } = character;
  return {
    fields: { ability, reminders, firstNightReminder, otherNightReminder },
    places: {
      first: character.firstNight > 0 ? placeAfter(id, nights.first) : null,
      other: character.otherNight > 0 ? placeAfter(id, nights.other) : null,
    },
    setupChanges,
  };
}

/** Takes over `next` wherever the form still says what `former` proposed, so that the designer's own words stay. */
export function follow(draft: ScriptCharacter, places: Places, former: Proposed, next: Proposed): void {
  for (const name of Object.keys(next.fields) as (keyof Proposed['fields'])[])
    if (same(draft[name], former.fields[name]))
      Object.assign(draft, { [name]: structuredClone(next.fields[name]) });
  for (const { night } of NIGHTS)
    if (places[night] === former.places[night]) places[night] = next.places[night];
  if (same(former.setupChanges, next.setupChanges)) return;
  // These are part of what the ability does, so they always follow.
  const proposed = [...former.setupChanges, ...next.setupChanges];
  const own = draft.setupChanges.filter((change) => !proposed.some((it) => same(it, change)));
  draft.setupChanges = [...own, ...structuredClone(next.setupChanges)];
  draft.setup = draft.setupChanges.length > 0;
}

/** What the form says now, as if it had been proposed. */
export function current(draft: ScriptCharacter, places: Places, setupChanges: SetupChange[]): Proposed {
  const { ability, reminders, firstNightReminder, otherNightReminder } = draft;
  return {
    fields: { ability, reminders, firstNightReminder, otherNightReminder },
    places: { ...places },
    setupChanges,
  };
}

export function differs(draft: ScriptCharacter, places: Places, proposed: Proposed): boolean {
  return !same(current(draft, places, proposed.setupChanges), proposed);
}
