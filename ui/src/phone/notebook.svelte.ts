import { keep, kept } from './kept';

interface Pages {
  game: string;
  /** By seat: the id of a character. */
  guesses: Record<number, string | null>;
  notes: Record<number, string>;
  general: string;
  /** The secrets that the player has looked at. */
  read: string;
}

/** The player's guesses and notes on the latest game. They never leave the phone. */
export class Notebook {
  readonly pages: Pages;

  constructor(game: string) {
    const stored = kept<Pages>('notebook');
    this.pages = $state(
      stored?.game === game ? stored : { game, guesses: {}, notes: {}, general: '', read: '' },
    );
    $effect(() => keep('notebook', $state.snapshot(this.pages)));
  }
}
