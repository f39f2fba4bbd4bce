import type { TableState } from '$api/generated';
import { hasPhones } from './players';
import { stopAt } from './stops';

/** One line on what the table is doing, for when the viewer has nothing to answer. */
export function statusOf(game: TableState): string {
  switch (game.activity) {
    case 'bots_playing':
      if (game.learning !== null) return 'The NPCs are learning the rules…';
      if (game.paused) return 'Paused.';
      return game.talk === 'npcs_speak' ? 'The others are talking…' : 'The others are making their moves…';
    case 'waiting_for_person': {
      const names = game.players.filter(({ awaited }) => awaited).map(({ player }) => player.name);
      const unnamed = hasPhones(game) ? 'the others' : 'the game master';
      return `Waiting for ${names.length > 0 ? names.join(', ') : unnamed}.`;
    }
    case 'waiting_for_game_master':
      return 'Waiting for the game master.';
    case 'waiting_for_players':
      return 'Waiting for players.';
    case 'stalled':
      return 'Nobody has a move. View as the game master to go on.';
    case 'past':
      return `Looking back at action ${stopAt(game.timeline, game.timeline.position)} of ${game.timeline.stops.length - 1}.`;
    case 'record':
      return 'This is the stored record of the game.';
    case 'over':
      return 'The game is over.';
  }
}
