import type { GamePlan } from '$api/generated';
import { lastSeats } from './names';

/** A game master without a seat leads people. */
export const isOneLaptop = ({ table, players }: GamePlan): boolean =>
  table.game_master === 'unseated' && players.some(({ bot }) => !bot);

/** Gives every seat to a person, under the names of the last game among people. */
export function seatPeople({ players }: GamePlan): void {
  const names = lastSeats.value.slice(0, players.length);
  players.forEach((player, seat) => {
    const isTaken = names.includes(player.name);
    player.name = names[seat] || (isTaken ? `Player ${seat + 1}` : player.name);
    player.bot = false;
  });
}
