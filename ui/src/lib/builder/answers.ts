// The builder's questions: each answer's words, and the value that it starts from.
import type {
  BuilderGame,
  BuiltCause,
  BuiltCompare,
  BuiltCondition,
  BuiltDelay,
  BuiltFilter,
  BuiltGroup,
  BuiltRelation,
  BuiltRole,
  BuiltSource,
  BuiltUntil,
  BuiltWhen,
} from '$api/generated';
import { alive, everyone, me } from './groups';

export interface Answer<Value> {
  label: string;
  value: Value;
  heading?: string;
  /** Why it cannot be had. */
  reason?: string;
}

export const MY_SIDE = 'mine';

export function kindOf(value: unknown): string {
  return typeof value === 'object' && value !== null && 'kind' in value ? String(value.kind) : String(value);
}

export function under<Value>(heading: string | undefined, answers: [string, Value][]): Answer<Value>[] {
  return answers.map(([label, value]) => ({ label, value, heading }));
}

/** With the reasons that the game gives against any of them. */
export function offered<Value>(
  game: BuilderGame,
  question: string,
  answers: Answer<Value>[],
): Answer<Value>[] {
  return answers.map((it) => ({
    ...it,
    reason: it.reason ?? game.unavailable[`${question}.${kindOf(it.value)}`],
  }));
}

export const isScript = (game: BuilderGame): boolean => game.family === 'script';
/** The team that an ability most likely asks about. */
export const foes = (game: BuilderGame): string =>
  isScript(game) ? 'Evil' : ((game.teams[1] ?? game.teams[0])?.id ?? '');
export const someKind = (game: BuilderGame): string =>
  isScript(game) ? 'Townsfolk' : (game.teams[0]?.id ?? '');
export const someCharacter = (game: BuilderGame): string => game.characters[0]?.id ?? '';

export const whens = (game: BuilderGame): Answer<BuiltWhen>[] =>
  offered(game, 'when', [
    ...under<BuiltWhen>('At night', [
      ['On the first night', { kind: 'firstNight' }],
      ['Each night', { kind: 'eachNight' }],
      ['Each night but the first', { kind: 'laterNights' }],
      ['On night number…', { kind: 'night', number: 3 }],
      ['When another ability chooses you', { kind: 'chosen' }],
    ]),
    ...under<BuiltWhen>('By day', [
      ['On a public declaration', { kind: 'declaration' }],
      ['On a nomination', { kind: 'nomination', by: everyone(), of: me() }],
      ['On an execution', { kind: 'execution', who: everyone() }],
      ['At the end of the day', { kind: 'dayEnd' }],
    ]),
    ...under<BuiltWhen>('At any time', [
      ['On a death', { kind: 'death', who: me(), cause: 'any' }],
      ['Instead of your death', { kind: 'escape', cause: 'any' }],
      ['Always', { kind: 'always' }],
    ]),
  ]);

export const causes = (game: BuilderGame, isProtection: boolean): Answer<BuiltCause>[] => {
  const any = isProtection && !isScript(game) ? 'any attack' : 'any cause';
  const all = under<BuiltCause>(undefined, [
    [any, 'any'],
    [isScript(game) ? 'anything at night' : 'an attack at night', 'night'],
    ['the Demon', 'demon'],
    ['execution', 'execution'],
  ]);
  return offered(game, 'cause', isProtection ? offered(game, 'protection', all) : all);
};

/** `chosen` and `subject` are what those players are called at this place, if there are any. */
export function sources(game: BuilderGame, chosen?: string, subject?: string): Answer<BuiltSource>[] {
  const here: [string | undefined, BuiltSource][] = [
    ['you', { kind: 'me' }],
    [chosen, { kind: 'chosen' }],
    [subject, { kind: 'them' }],
    [subject === NOMINEE ? 'the nominator' : undefined, { kind: 'nominator' }],
    ['the players', { kind: 'everyone' }],
    ['the players marked', { kind: 'marked', mark: 0 }],
  ];
  return offered(game, 'source', [
    ...here.flatMap(([label, value]) => (label ? [{ label, value }] : [])),
    ...under<BuiltSource>('From what happened earlier', [
      ['whoever died by execution today', { kind: 'executedToday' }],
      ['whoever died today', { kind: 'diedToday' }],
      [isScript(game) ? 'whoever died tonight' : 'whoever is to die at dawn', { kind: 'diedTonight' }],
      ['whoever nominated today', { kind: 'nominatorsToday' }],
      ['whoever voted today', { kind: 'votersToday' }],
    ]),
  ]);
}

const NOMINEE = 'the nominee';

/** What the player whom an event is about is called. */
export const SUBJECTS: Partial<Record<BuiltWhen['kind'], string>> = {
  nomination: NOMINEE,
  execution: 'the executed player',
  death: 'the dying player',
  chosen: 'the player who chose you',
};

export const relations = (game: BuilderGame): Answer<BuiltRelation>[] =>
  offered(
    game,
    'relation',
    under<BuiltRelation>(undefined, [
      ['the living neighbours of', { kind: 'livingNeighbours' }],
      ['the nearest on each side who are', { kind: 'nearest', team: someKind(game) }],
      ['the latest nominee of', { kind: 'lastNominee' }],
      ['all who ever nominated', { kind: 'nominators' }],
    ]),
  );

/** Each test and its opposite. A team or a character is asked for beside it. */
export function filters(game: BuilderGame): Answer<BuiltFilter>[] {
  const tests: [string, string, BuiltFilter['test']][] = [
    ['alive', 'dead', { kind: 'alive' }],
    ['you', 'not you', { kind: 'me' }],
    ['in the team', 'not in the team', { kind: 'team', team: foes(game) }],
    ['the character', 'not the character', { kind: 'character', character: someCharacter(game) }],
    ['the named character', 'not the named character', { kind: 'named' }],
    [
      'a claimant today of the',
      'no claimant today of the',
      { kind: 'claimed', character: someCharacter(game) },
    ],
    ['marked', 'not marked', { kind: 'marked', mark: 0 }],
    ['drunk or poisoned', 'sober and healthy', { kind: 'impaired' }],
    ['a known ally', 'no known ally', { kind: 'ally' }],
  ];
  return tests.flatMap(([yes, no, test]) => {
    const reason = game.unavailable[`test.${test.kind}`];
    return [yes, no].map((label) => ({ label, reason, value: { test, not: label === no } }));
  });
}

/** What a new condition first asks. */
export function isFoe(game: BuilderGame, who: BuiltGroup): BuiltCondition {
  return { kind: 'is', who, filter: { test: { kind: 'team', team: foes(game) }, not: false } };
}

export const fiveAreAlive = (): BuiltCondition => ({
  kind: 'count',
  who: everyone(alive()),
  compare: 'atLeast',
  number: 5,
});

export const conditions = (game: BuilderGame, about: BuiltGroup): Answer<BuiltCondition>[] =>
  under<BuiltCondition>(undefined, [
    ['any of', isFoe(game, about)],
    ['the number of', fiveAreAlive()],
    ['nobody was executed today', { kind: 'noExecution' }],
    ['it is night 1, 3, 5…', { kind: 'oddNight' }],
    ['it is night 2, 4, 6…', { kind: 'evenNight' }],
    [isScript(game) ? 'the storyteller wishes it' : 'a coin says so', { kind: 'might' }],
  ]);

export const COMPARISONS = under<BuiltCompare>(undefined, [
  ['is at least', 'atLeast'],
  ['is exactly', 'exactly'],
  ['is at most', 'atMost'],
]);

export const DURATIONS = under<BuiltUntil>(undefined, [
  ['until dawn', 'dawn'],
  ['until dusk', 'dusk'],
  ['until dusk tomorrow', 'duskTomorrow'],
  ['while you have this ability', 'whileAble'],
  ['for the rest of the game', 'forGood'],
]);

export const DELAYS = under<BuiltDelay>(undefined, [
  ['at dusk', 'dusk'],
  ['at your next turn at night', 'nextTurn'],
  ['tomorrow night', 'tomorrowNight'],
  ['two nights later', 'twoNights'],
  ['three nights later', 'threeNights'],
]);

export const roles = (game: BuilderGame): Answer<BuiltRole>[] =>
  under<BuiltRole>(undefined, [
    ['a character not in play, of the team', { kind: 'notInPlay', team: someKind(game) }],
    ['the character', { kind: 'named', character: someCharacter(game) }],
    ['the named character', { kind: 'chosen' }],
    ['your character', { kind: 'mine' }],
    ['the other player’s character', { kind: 'theirs' }],
  ]);
