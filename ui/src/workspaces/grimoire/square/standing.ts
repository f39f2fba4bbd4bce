import type { Grimoire, GrimoireSeat } from '$api/generated';
import { hosting } from '../../hosting/hosting.svelte';
import { storyteller } from '../storyteller.svelte';

export interface Standing {
  icon: string;
  title: string;
  tone: 'neutral' | 'warn' | 'bad';
}

/** What there is to know of a seat besides its character and its reminders. */
export function standing(seat: GrimoireSeat, game: Grimoire): Standing[] {
  const { marks } = seat;
  const isGhost = !seat.alive && !marks.includes('Dying');
  const all: [boolean, string, string, Standing['tone']][] = [
    [seat.unsynced && !game.is_over && !storyteller.isNpc(seat.id), 'ui:send', 'Not sent yet', 'warn'],
    [
      hosting.status?.seats.find((it) => it.seat === seat.id)?.phone?.connected === false,
      'ui:smartphone',
      'Their phone has dropped',
      'warn',
    ],
    [seat.turned && seat.side === 'Evil', 'daemon-skull', 'Evil', 'bad'],
    [seat.turned && seat.side === 'Good', 'sunrise', 'Good', 'neutral'],
    [marks.includes('AboutToDie'), 'gibbet', 'About to die', 'bad'],
    [marks.includes('Dying'), 'ui:moon', 'Died tonight', 'bad'],
    [marks.includes('Rising'), 'angel-wings', 'Lives again from dawn', 'neutral'],
    [isGhost && !marks.includes('VoteSpent'), 'ghost', 'Has a ghost vote', 'neutral'],
    [marks.includes('HasNominated'), 'pointing', 'Has nominated', 'neutral'],
    [marks.includes('WasNominated') || marks.includes('WasCalled'), 'targeted', 'Was voted on', 'neutral'],
    [
      marks.includes('NightCard') || (game.automation?.choosing.includes(seat.id) ?? false),
      'ui:eye',
      'Awake',
      'warn',
    ],
    [seat.note !== '', 'ui:pencil', 'Has a note', 'neutral'],
  ];
  return all.filter(([holds]) => holds).map(([, icon, title, tone]) => ({ icon, title, tone }));
}
