import type { Ground, LogEntry, Speech } from '$api/generated';

/** The menus that a person speaks through. */
export type Verb = 'claim' | 'accuse' | 'defend' | 'ask';

export interface Draft {
  kind: Speech['kind'];
  seat: number | null;
  other: number | null;
  /** In a report also `friend` or `enemy` with a leading space, which no character's name can have. */
  character: string | null;
  ground: Ground;
}

export const FRIEND = ' friend';
export const ENEMY = ' enemy';

export const VERBS: Record<Verb, { title: string; kinds: { value: Speech['kind']; label: string }[] }> = {
  claim: {
    title: 'Claim',
    kinds: [
      { value: 'claim', label: 'My character' },
      { value: 'learned', label: 'What I learned' },
      { value: 'report', label: 'What I found out' },
      { value: 'swapped', label: 'A swap I made' },
    ],
  },
  accuse: {
    title: 'Accuse',
    kinds: [
      { value: 'accuse', label: 'I suspect' },
      { value: 'announce', label: 'I will vote for' },
    ],
  },
  defend: { title: 'Defend', kinds: [{ value: 'defend', label: 'I trust' }] },
  ask: {
    title: 'Ask',
    kinds: [
      { value: 'ask_character', label: 'Who they are' },
      { value: 'ask_suspect', label: 'Whom they suspect' },
    ],
  },
};

export const GROUNDS: { value: Ground; label: string }[] = [
  { value: 'hunch', label: 'A feeling' },
  { value: 'conduct', label: 'How they voted' },
  { value: 'report', label: 'A report' },
  { value: 'claim', label: 'Their claim' },
  { value: 'record', label: 'What has happened' },
  { value: 'personal', label: 'How they treated me' },
];

/** `null` while something is still to be picked. */
export function speechOf(draft: Draft, minority: readonly string[]): Speech | null {
  const { kind, seat, other, character, ground } = draft;
  if (kind === 'claim') return character === null ? null : { kind, character };
  if (seat === null || kind === 'learned') return null;
  switch (kind) {
    case 'report':
      if (character === null) return null;
      if (character === FRIEND || character === ENEMY)
        return { kind, seat, character: null, hostile: character === ENEMY };
      return { kind, seat, character, hostile: minority.includes(character) };
    case 'swapped':
      return other === null || other === seat ? null : { kind, one: seat, other };
    case 'accuse':
    case 'defend':
      return { kind, seat, ground };
    default:
      return { kind, seat };
  }
}

/** What has been said since the latest phase began, or a vote was counted. */
export function currentTalk(log: LogEntry[]): LogEntry[] {
  const start = log.findLastIndex(({ kind }) => kind === 'phase' || kind === 'result' || kind === 'ending');
  return log.slice(start + 1).filter(({ spoken }) => spoken !== null);
}

/** A question to this seat, if it has said nothing since. */
export function openQuestion(log: LogEntry[], seat: number): LogEntry | undefined {
  const latest = currentTalk(log).findLast(({ spoken }) => spoken?.asks === seat || spoken?.from === seat);
  return latest?.spoken?.from === seat ? undefined : latest;
}
