import type { Prompt, TableView } from '$api/generated';

const isHandMove = ({ kind }: Prompt): boolean => kind.kind === 'action' && kind.name === 'MoveHand';

/** The rules keep a vote's ballot hidden and show the hands in its place, so to a player it is an open one. */
function withOpenHands(prompt: Prompt): Prompt {
  const { kind } = prompt;
  return kind.kind === 'voting' && kind.voting.name === 'Hands'
    ? { ...prompt, kind: { ...kind, ballot: 'open' } }
    : prompt;
}

/** A script's game at the Table, where a player says yes or no as the count reaches them. */
export function scriptView(view: TableView): TableView {
  return { ...view, prompts: view.prompts.filter((prompt) => !isHandMove(prompt)).map(withOpenHands) };
}
