import { api } from '$api';
import type { Brain, GamePlan, LobbyEdit, LobbyState } from '$api/generated';
import { messageOf } from '$lib/toasts.svelte';
import { Turns } from '$lib/turns';
import { isOneLaptop } from '../../room/seating';

const MOST_SEATS = 128;

/** Characters without a player take a seat too. */
export const mostPlayers = ({ slots }: LobbyState): number => MOST_SEATS - slots;

/** The plan in the set-up form, with the mode's opinion of it. */
export class Draft {
  lobby = $state.raw<LobbyState | null>(null);
  /** Edited in place by the form. The rules own the line-up, the pins and the number of players. */
  plan = $state<GamePlan | null>(null);
  error = $state<string | null>(null);
  readonly #turns = new Turns();
  #ownLineup = false;

  /** Edits run in order, each on the result of the one before. */
  edit(edit: LobbyEdit | null = null): Promise<void> {
    if (edit && edit.kind !== 'pin') this.#ownLineup = edit.kind === 'count';
    return this.#turns.take(async () => {
      try {
        this.#take(await api.play.lobby($state.snapshot(this.plan), edit));
        this.error = null;
      } catch (error) {
        this.error = messageOf(error);
      }
    });
  }

  /** The line-up, pins and settings of one mode mean nothing in another. */
  chooseMode(mode: string): Promise<void> {
    if (this.plan) this.plan = { ...this.plan, mode, lineup: [], pins: [], settings: {} };
    return this.edit();
  }

  /** A setting may change what the mode deals, but never a line-up that was put together by hand. */
  followSettings(): Promise<void> {
    const count = this.plan?.players.length;
    return this.edit(this.#ownLineup || count === undefined ? null : { kind: 'players', count });
  }

  /** Keeps what was typed while the answer was on its way. */
  #take(lobby: LobbyState): void {
    this.lobby = lobby;
    const { mode, lineup, pins, players, brains } = lobby.plan;
    const typed = this.plan ?? lobby.plan;
    const offered = ([name]: [string, unknown]): boolean =>
      lobby.settings.some(({ setting }) => setting.id === name);
    const isKnown = (brain: Brain): boolean =>
      brain.kind === 'random' || lobby.personalities.some(({ id }) => id === (brain.personality ?? id));
    this.plan = {
      ...typed,
      mode,
      lineup,
      pins,
      players: players.map(
        (player, seat) => typed.players[seat] ?? (isOneLaptop(typed) ? { ...player, bot: false } : player),
      ),
      brains: brains.map((brain, seat) => {
        const picked = typed.brains[seat];
        return picked && isKnown(picked) ? picked : brain;
      }),
      settings: Object.fromEntries(Object.entries(typed.settings).filter(offered)),
    };
  }
}
