// Who plays the seats of a game.
import type { TableState } from '$api/generated';

export const hasPeople = ({ players }: TableState): boolean => players.some(({ player }) => !player.bot);

/** NPCs or random bots. */
export const hasBots = ({ players }: TableState): boolean => players.some(({ player }) => player.bot);

export const hasNpcs = ({ players }: TableState): boolean =>
  players.some(({ personality }) => personality !== null);

export const hasPhones = ({ players }: TableState): boolean => players.some(({ on_phone }) => on_phone);
