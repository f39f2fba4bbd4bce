// The builder's questions: each answer's words, and the value that it starts from.
import type {
  BuilderGame,
  BuiltCause,
  BuiltCompare,
  BuiltCondition,
  BuiltDeed,
  BuiltDelay,
  BuiltFilter,
  BuiltGroup,
  BuiltRelation,
  BuiltRole,
  BuiltSource,
  BuiltUntil,
  BuiltWhen,
} from '$api/generated';

export interface Answer<Value> {
  label: string;
  value: Value;
  heading?: string;
  /** Why it cannot be had. */
  reason?: string;
}

export const MY_SIDE = 'mine';

export function group(source: BuiltSource, ...only: BuiltFilter[]): BuiltGroup {
  return { source, relation: null, only, withMe: false, one: false };
}

export const me = (): BuiltGroup => group({ kind: 'me' });
export const everyone = (...only: BuiltFilter[]): BuiltGroup => group({ kind: 'everyone' }, ...only);
export const alive = (): BuiltFilter => ({ test: { kind: 'alive' }, not: false });
export const notMe = (): BuiltFilter => ({ test: { kind: 'me' }, not: true });

export function kindOf(value: unknown): string {
  return typeof value === 'object' && value !== null && 'kind' in value ? String(value.kind) : String(value);
}

function under<Value>(heading: string | undefined, answers: [string, Value][]): Answer<Value>[] {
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

const isScript = (game: BuilderGame): boolean => game.family === 'script';
/** The team that an ability most likely asks about. */
const foes = (game: BuilderGame): string =>
  isScript(game) ? 'Evil' : ((game.teams[1] ?? game.teams[0])?.id ?? '');
const someKind = (game: BuilderGame): string => (isScript(game) ? 'Townsfolk' : (game.teams[0]?.id ?? ''));
const someCharacter = (game: BuilderGame): string => game.characters[0]?.id ?? '';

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

export const conditions = (game: BuilderGame, about: BuiltGroup): Answer<BuiltCondition>[] => {
  const isFoe: BuiltFilter = { test: { kind: 'team', team: foes(game) }, not: false };
  return under<BuiltCondition>(undefined, [
    ['any of', { kind: 'is', who: about, filter: isFoe }],
    ['the number of', { kind: 'count', who: everyone(alive()), compare: 'atLeast', number: 5 }],
    ['nobody was executed today', { kind: 'noExecution' }],
    ['it is night 1, 3, 5…', { kind: 'oddNight' }],
    ['it is night 2, 4, 6…', { kind: 'evenNight' }],
    [isScript(game) ? 'the storyteller wishes it' : 'a coin says so', { kind: 'might' }],
  ]);
};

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

export function deeds(game: BuilderGame, about: BuiltGroup): Answer<BuiltDeed>[] {
  const [team, role] = [foes(game), { kind: 'notInPlay', team: someKind(game) } as const];
  const condition = conditions(game, about)[0]?.value ?? { kind: 'noExecution' };
  return offered(game, 'deed', [
    ...under<BuiltDeed>('Learn', [
      ['Learn the character of', { kind: 'learnCharacter' }],
      ['Learn the side of', { kind: 'learnSide' }],
      ['Learn how many of', { kind: 'learnCount', team }],
      ['Learn whether any of', { kind: 'learnWhether', team }],
      ['Learn how many pairs of neighbours are', { kind: 'learnPairs', team }],
      ['Learn that one of two players is a certain', { kind: 'learnOneOfTwo', team: someKind(game) }],
      ['Learn which characters are among', { kind: 'learnCharacters' }],
      ['Learn the number of', { kind: 'learnNumber' }],
      ['Learn whether it is true that', { kind: 'learnIf', condition }],
      ['Be shown', { kind: 'learnPlayers', mark: null }],
      ['See the grimoire', { kind: 'learnGrimoire' }],
      ['Say that your character chose them to', { kind: 'tell' }],
    ]),
    ...under<BuiltDeed>('Life and death', [
      ['Kill', { kind: 'kill' }],
      ['Kill through any protection', { kind: 'killSurely' }],
      ['Execute on the spot', { kind: 'execute' }],
      ['Protect', { kind: 'protect', cause: isScript(game) ? 'demon' : 'night' }],
      ['Bring back to life', { kind: 'revive' }],
      ['Keep sober and healthy', { kind: 'cure' }],
    ]),
    ...under<BuiltDeed>('Hinder and deceive', [
      ['Poison', { kind: 'poison' }],
      ['Make drunk', { kind: 'drunk' }],
      ['Block from waking', { kind: 'block' }],
      ['Give only false information to', { kind: 'falsify' }],
      ['Change the registering of', { kind: 'register', teams: [team] }],
      ['Change the vote of', { kind: 'votes', weight: 2 }],
    ]),
    ...under<BuiltDeed>('Keep track', [
      ['Mark', { kind: 'mark', mark: 0 }],
      ['Mark for all to see', { kind: 'markOpenly', mark: 0 }],
      ['Take a mark from', { kind: 'unmark', mark: 0 }],
    ]),
    ...under<BuiltDeed>('Change', [
      ['Change the character of', { kind: 'become', role }],
      ['Change the side of', { kind: 'turn', team }],
      ['Swap characters with, or between,', { kind: 'swap' }],
      ['Gain the ability of', { kind: 'gain', role }],
    ]),
    ...under<BuiltDeed>('End the game', [
      ['Win for', { kind: 'win', team: MY_SIDE }],
      ['Lose for the side of', { kind: 'lose' }],
      ['Win alone', { kind: 'winAlone' }],
      ['Bar any win by', { kind: 'barWin', team: game.sides[0] ?? MY_SIDE }],
    ]),
    ...under<BuiltDeed>('Change the set-up', [
      ['Deal more or fewer', { kind: 'setupCount', team: 'Outsider', by: 1 }],
      ['Also deal the', { kind: 'setupBrings', character: someCharacter(game) }],
      ['Be handed the token of a', { kind: 'setupBelieves', team: 'Townsfolk' }],
    ]),
  ]);
}

const LASTING = [
  'protect',
  'poison',
  'drunk',
  'block',
  'cure',
  'falsify',
  'register',
  'votes',
  'mark',
  'markOpenly',
];
const WITHOUT_PLAYERS = [
  'learnPairs',
  'learnOneOfTwo',
  'learnIf',
  'learnGrimoire',
  'gain',
  'win',
  'winAlone',
  'barWin',
];

export const isSetup = ({ kind }: BuiltDeed): boolean => kind.startsWith('setup');
export const lasts = ({ kind }: BuiltDeed): boolean => LASTING.includes(kind);
export const takesPlayers = (deed: BuiltDeed): boolean =>
  !isSetup(deed) && !WITHOUT_PLAYERS.includes(deed.kind);

/** Why the deed does not go with that time, if it does not. */
export function misfit(deed: BuiltDeed, { kind }: BuiltWhen): string | undefined {
  const canStand = lasts(deed) || isSetup(deed) || ['win', 'lose', 'winAlone', 'barWin'].includes(deed.kind);
  if (kind === 'always') return canStand ? undefined : 'needs a moment';
  if (isSetup(deed) || deed.kind === 'barWin') return 'needs “Always”';
  return deed.kind === 'execute' && kind !== 'nomination' ? 'needs a nomination' : undefined;
}
