import { api } from '$api';
import type { RoomCommand, RoomSeat, RoomState, TableState } from '$api/generated';
import { attempt } from '$lib/toasts.svelte';
import { hasPeople } from '../table/players';

/** The game master's aids for the people in the room, and the window that those people look at. */
class Room {
  #read = $state.raw<{ session: number; state: RoomState } | null>(null);
  #ticket = 0;
  #listening = false;
  publicOpen = $state(false);

  /** Reads it anew; for an `$effect` of whatever shows it. */
  follow({ session }: TableState): void {
    const ticket = ++this.#ticket;
    api.room.state().then(
      (state) => ticket === this.#ticket && (this.#read = { session, state }),
      // The game was closed meanwhile.
      () => (this.#read = null),
    );
  }

  of = (game: TableState): RoomState | null =>
    this.#read?.session === game.session ? this.#read.state : null;
  seat = (game: TableState, id: number): RoomSeat | undefined =>
    this.of(game)?.seats.find(({ seat }) => seat === id);

  send = async (command: RoomCommand): Promise<boolean> =>
    (await attempt(() => api.room.command(command))) !== undefined;

  togglePublic = async (): Promise<void> => {
    if (!this.#listening) api.room.onPublicWindow((open) => (this.publicOpen = open));
    this.#listening = true;
    await attempt(() => api.room.showPublic(!this.publicOpen));
  };
}

export const room = new Room();

/** A game master without a seat is looking, and people play. */
export const leadsPeople = (game: TableState): boolean =>
  game.view.viewer.kind === 'game_master' && game.settings.game_master === 'unseated' && hasPeople(game);
