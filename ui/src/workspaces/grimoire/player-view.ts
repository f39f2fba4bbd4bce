import type { Prompt, SeatCard, TableView } from '$api/generated';

export const hasLabel = ({ reminders }: SeatCard, id: string): boolean =>
  reminders.some(({ label }) => label.id === id);

export const isHandMove = ({ kind }: Prompt): boolean => kind.kind === 'action' && kind.name === 'MoveHand';

/** To the rules, the day's talk is a voting and a vote has a hidden ballot. To a player, neither is so. */
export function asPlayersSeeIt(prompt: Prompt): Prompt {
  const { kind } = prompt;
  if (kind.kind !== 'voting') return prompt;
  if (kind.voting.name === 'Hands') return { ...prompt, kind: { ...kind, ballot: 'open' } };
  if (kind.voting.name !== 'Floor') return prompt;
  const choices = prompt.choices.map((choice) => ({ ...choice, label: 'Pass', votes: null }));
  return { ...prompt, choices, kind: { ...kind, waiting_for: null } };
}

/** A win's own text lists its conditions, and the last notice says which held. Other endings have no such notice. */
export function reasonForEnding({ ending, log }: Pick<TableView, 'ending' | 'log'>): string | null {
  if (!ending?.about || ending.winners.length === 0) return ending?.about ?? null;
  return log.findLast(({ kind }) => kind === 'notice')?.text ?? ending.about;
}

/** What a player is told and offered while the NPCs wait for them. */
export function floorWords({ prompts }: TableView): { status: string; leave: string } {
  return prompts.some(({ kind }) => kind.kind === 'voting' && kind.voting.name === 'Floor')
    ? { status: 'The NPCs wait for you before they nominate.', leave: 'Let them go first' }
    : { status: 'You have the word before the others vote.', leave: 'Let them vote' };
}

/** A script's game at the Table, where a player says yes or no as the count reaches them. */
export function scriptView(view: TableView): TableView {
  const prompts = view.prompts.filter((prompt) => !isHandMove(prompt)).map(asPlayersSeeIt);
  return { ...view, prompts, ending: view.ending && { ...view.ending, about: reasonForEnding(view) } };
}
