import type { NightAction, PickRestriction } from '$api/generated';
import { count } from '$lib/count';

/** What happens in the action, as a sentence. */
export function describeAction(action: NightAction): string {
  const amount = (number: number, noun: string, restrictions: PickRestriction[]): string =>
    number === 0 ? '' : `${restrictions.includes('cancel') ? 'up to ' : ''}${count(number, noun)}`;
  const picks = (players: number, characters: number): string =>
    [
      amount(players, 'player', action.playerRestrictions),
      amount(characters, 'character', action.characterRestrictions),
    ]
      .filter(Boolean)
      .join(' and ');
  const [shown, picked] = [
    picks(action.inPlayers, action.inCharacters),
    picks(action.players, action.characters),
  ];
  const steps = [
    action.info && `is told “${action.info}”`,
    shown && `is shown ${shown}`,
    action.grimoire && 'sees the grimoire',
    action.confirm && 'answers yes or no',
    picked && `picks ${picked}`,
  ].filter(Boolean);
  if (steps.length > 0) return `The player ${steps.join(', then ')}.`;
  return action.create ? 'The storyteller designs it each night.' : 'The player sees only its name.';
}
