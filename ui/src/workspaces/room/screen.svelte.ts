import type { Component } from 'svelte';

export interface CardProps {
  seat: number;
  /** To learn their character, or also to answer what the game asks of them. */
  purpose: 'part' | 'prompt';
  /** Puts the card away, which leads to the cover. */
  done: () => void;
}

interface Hand {
  card: Component<CardProps>;
  purpose: CardProps['purpose'];
}

export interface Player {
  id: number;
  name: string;
}

const GAME_MASTER = { name: 'the game master', lift: 'I am the game master' };

/** The window while it is turned away from the game master. Only the cover leads back. */
class Screen {
  turned = $state(false);
  /** The card in sight; without one, the cover is. */
  shown = $state.raw<(Hand & { seat: number }) | null>(null);
  /** Those to whom the screen has yet to be passed. */
  round = $state.raw<(Hand & { players: Player[] }) | null>(null);
  /** What the cover calls whoever runs the game, and its way back. */
  keeper = $state.raw(GAME_MASTER);

  readonly next = $derived(this.round?.players[0]);

  cover = (): void => {
    [this.turned, this.shown] = [true, null];
  };

  show(hand: Hand, seat: number): void {
    [this.turned, this.shown, this.round] = [true, { ...hand, seat }, null];
  }

  /** The first player too must ask for their card. */
  passRound(hand: Hand, players: Player[]): void {
    this.round = { ...hand, players };
    this.cover();
  }

  /** Takes the next player off the round, and shows their card unless they are skipped. */
  passOn(skip = false): void {
    if (!this.round || !this.next) return;
    const { players, ...hand } = this.round;
    this.shown = skip ? null : { ...hand, seat: this.next.id };
    this.round = { ...hand, players: players.slice(1) };
  }

  /** For another game, whose seats are other people's. The cover stays. */
  dropCards(): void {
    [this.shown, this.round] = [null, null];
  }

  lift = (): void => {
    this.dropCards();
    this.turned = false;
  };

  /** For an `$effect`. */
  keptBy(keeper: typeof GAME_MASTER): () => void {
    this.keeper = keeper;
    return () => (this.keeper = GAME_MASTER);
  }
}

export const screen = new Screen();
