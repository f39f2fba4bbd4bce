import type { BallotKind, Picks, Prompt } from '$api/generated';
import { count } from '$lib/count';

const BALLOTS: Record<BallotKind, string | null> = {
  open: null,
  sealed: 'Votes are sealed until all are in',
  secret: 'A secret ballot: only the totals will show',
  hidden: 'A hidden ballot',
};
const MOST_NAMES = 3;

function picksHint({ min, max }: Picks, choices: number): string {
  if (min === max) return `Pick ${min}`;
  if (max >= choices) return min === 0 ? 'Pick any number' : `Pick at least ${min}`;
  return min === 0 ? `Pick up to ${max}` : `Pick ${min} to ${max}`;
}

/** How a prompt works and how far it is, in one line. */
export function hintFor(prompt: Prompt, nameOf: (seat: number | null) => string, isGuest: boolean): string {
  const hints = [prompt.picks && picksHint(prompt.picks, prompt.choices.length)];
  if (prompt.kind.kind === 'voting') {
    if (prompt.picks && !prompt.kind.can_finish) {
      const picked = prompt.choices.filter(({ mine }) => mine).length;
      // The bounds are met, so it is the mode's own `can_finish` that objects.
      if (prompt.awaited && picked >= prompt.picks.min && picked <= prompt.picks.max) {
        hints[0] = picked === 0 ? 'Make your picks' : 'The rules ask for more, fewer or other picks';
      }
    }
    const { ballot, held, threshold, turn, waiting_for: waiting } = prompt.kind;
    if (held) return 'The game master has yet to start this voting.';
    if (prompt.choices.length === 0) return 'There is nothing to choose from.';
    hints.push(
      isGuest && ballot === 'hidden' ? null : BALLOTS[ballot],
      threshold === null ? null : `It takes ${count(threshold, 'vote')}`,
    );
    if (turn !== null) hints.push(`The turn is with ${nameOf(turn)}`);
    else if (prompt.picks && waiting?.length === 0) hints.push(prompt.awaited ? null : 'Not confirmed yet');
    else if (waiting && waiting.length > MOST_NAMES) hints.push(`${waiting.length} have yet to vote`);
    else if (waiting && !prompt.awaited) {
      hints.push(waiting.length === 0 ? 'All votes are in' : `Waiting for ${waiting.map(nameOf).join(', ')}`);
    } else if (prompt.answer_as.length === 0 && !isGuest) {
      hints.push(prompt.choices.some(({ mine }) => mine) ? 'Your vote is in' : 'You have no vote in this');
    }
    if (!prompt.awaited && prompt.answer_as.length > 0 && prompt.choices.some(({ mine }) => mine)) {
      hints.push('You may still change your vote');
    }
  }
  return hints.filter(Boolean).join(' · ');
}
