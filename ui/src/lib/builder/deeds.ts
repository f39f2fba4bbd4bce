// What an effect can do, and at which times.
import type { BuilderGame, BuiltDeed, BuiltGroup, BuiltWhen } from '$api/generated';
import {
  foes,
  isFoe,
  isScript,
  MY_SIDE,
  offered,
  someCharacter,
  someKind,
  under,
  type Answer,
} from './answers';

export function deeds(game: BuilderGame, about: BuiltGroup): Answer<BuiltDeed>[] {
  const [team, role] = [foes(game), { kind: 'notInPlay', team: someKind(game) } as const];
  const condition = isFoe(game, about);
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
