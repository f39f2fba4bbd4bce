/** Turns what the host sent into the table that this phone draws. */
import type { Emblem, LogEntry, PhoneScene, Prompt, SeatCard, TableView } from '$api/generated';
import { asPlayersSeeIt, isHandMove } from '../workspaces/grimoire/player-view';
import { ring } from '../workspaces/table/board/layout';
import { viewerSeat } from '../workspaces/table/datum';

/** A script's labels that the night card shows in full. */
const ON_THE_CARD = ['NightCard', 'Glimpse'];

export const isNightPrompt = ({ kind, owner }: Prompt): boolean => kind.kind === 'voting' && owner !== null;
export const isHandVote = ({ kind }: Prompt): boolean =>
  kind.kind === 'voting' && kind.voting.name === 'Hands';

const TALLEST_RING = 760;

/** Neighbours matter, so a large table is a tall ring for as long as one fits. */
export function heightOfRing(seats: number, width: number): number {
  let height = 200 + Math.min(seats, 20) * 15;
  while (height < TALLEST_RING && !ring(seats, { width, height })) height += 20;
  return height;
}

interface Looking {
  isScript: boolean;
  /** Secrets are shown, and guesses with them. */
  unveiled: boolean;
  guess: (seat: number) => Emblem | undefined;
}

export function squareOf(
  scene: PhoneScene,
  log: LogEntry[],
  { isScript, unveiled, guess }: Looking,
): TableView {
  const { view } = scene;
  const me = viewerSeat(view.viewer);
  const draw = (own: SeatCard): SeatCard => {
    const card = (unveiled ? undefined : scene.veiled.find(({ id }) => id === own.id)) ?? own;
    const guessed = unveiled && card.character === null ? guess(card.id) : undefined;
    return {
      ...card,
      ...(guessed && { character: guessed, sight: 'appearance' }),
      reminders: card.reminders.filter(({ label }) => !isScript || !ON_THE_CARD.includes(label.id)),
    };
  };
  // The ring starts at the bottom, where the player's own seat belongs.
  const first = Math.max(
    0,
    view.seats.findIndex(({ id }) => id === me),
  );
  const isElsewhere = (prompt: Prompt): boolean =>
    isScript && (isNightPrompt(prompt) || isHandVote(prompt) || isHandMove(prompt));
  const secrets = new Set(unveiled ? [] : view.knowledge.map(({ number }) => number));
  return {
    ...view,
    seats: [...view.seats.slice(first), ...view.seats.slice(0, first)].map(draw),
    slots: view.slots.map(draw),
    prompts: scene.paused
      ? []
      : view.prompts
          .filter((prompt) => !isElsewhere(prompt))
          .map((prompt) => (isScript ? asPlayersSeeIt(prompt) : prompt)),
    log: log.filter(({ number }) => !secrets.has(number)),
  };
}
