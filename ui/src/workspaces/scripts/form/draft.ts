// A character while the form holds it.
import type { NightAction, ScriptCharacter, ScriptNight } from '$api/generated';
import { NIGHTS, type NightInfo } from '../words';
import type { Landmark, Places } from './landmarks';

export function blankCharacter(): ScriptCharacter {
  return {
    id: '',
    name: '',
    team: 'townsfolk',
    inventedTeam: '',
    edition: '',
    ability: '',
    flavor: '',
    attribution: '',
    glyph: '',
    image: [],
    traits: [],
    firstNight: 0,
    firstNightReminder: '',
    otherNight: 0,
    otherNightReminder: '',
    reminders: [],
    remindersGlobal: [],
    setup: false,
    removesSelf: false,
    setupChanges: [],
    special: [],
    nightActions: [],
    nightActionsScoped: [],
    automation: null,
    official_id: null,
  };
}

export function blankAction(isScoped: boolean): NightAction {
  return {
    name: '',
    info: '',
    players: 0,
    characters: 0,
    inPlayers: 0,
    inCharacters: 0,
    playerRestrictions: [],
    characterRestrictions: [],
    scope: isScoped ? 'local' : null,
    scopeRestrictions: [],
    create: false,
    confirm: '',
    group: false,
    grimoire: false,
  };
}

export function filled(lines: readonly string[]): string[] {
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** By the game's convention, only set-up changes stand in a bracket at the end of an ability. */
export const hasBracket = ({ ability }: ScriptCharacter): boolean => /\[[^\]]+\]\s*$/.test(ability);

/** The draft as it is saved. Its night numbers are what places it on other scripts. */
export function finished(
  draft: ScriptCharacter,
  moved: readonly NightInfo[],
  places: Places,
  landmarks: Record<ScriptNight, Landmark[]>,
): ScriptCharacter {
  const character = {
    ...draft,
    name: draft.name.trim(),
    setup: draft.setup || hasBracket(draft),
    edition: draft.edition.trim(),
    image: filled(draft.image),
    reminders: filled(draft.reminders),
    remindersGlobal: filled(draft.remindersGlobal),
  };
  for (const { night, field, reminder } of NIGHTS.filter((info) => moved.includes(info))) {
    const leader = landmarks[night].find(({ id }) => id === places[night]);
    if (places[night] === null) [character[field], character[reminder]] = [0, ''];
    // An official character that merely moves is still the official one.
    else if (!draft.official_id || character[field] === 0) character[field] = (leader?.number ?? 0) + 0.5;
  }
  return character;
}
