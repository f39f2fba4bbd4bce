import type { Prompt, TableView } from '$api/generated';

const isHandMove = ({ kind }: Prompt): boolean => kind.kind === 'action' && kind.name === 'MoveHand';

/** To the rules, the day's talk is a voting and a vote has a hidden ballot. To a player, neither is so. */
export function asPlayersSeeIt(prompt: Prompt): Prompt {
  const { kind } = prompt;
  if (kind.kind !== 'voting') return prompt;
  if (kind.voting.name === 'Hands') return { ...prompt, kind: { ...kind, ballot: 'open' } };
  if (kind.voting.name !== 'Floor') return prompt;
  const choices = prompt.choices.map((choice) => ({ ...choice, label: 'Done for today', votes: null }));
  return { ...prompt, choices, kind: { ...kind, waiting_for: null } };
}

/** A script's game at the Table, where a player says yes or no as the count reaches them. */
export function scriptView(view: TableView): TableView {
  return { ...view, prompts: view.prompts.filter((prompt) => !isHandMove(prompt)).map(asPlayersSeeIt) };
}
