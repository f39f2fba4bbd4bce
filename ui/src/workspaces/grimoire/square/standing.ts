import type { Grimoire, GrimoireSeat } from '$api/generated';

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
    [seat.unsynced && !game.is_over, 'ui:send', 'Not sent yet', 'warn'],
    [seat.turned && seat.side === 'Evil', 'daemon-skull', 'Evil', 'bad'],
    [seat.turned && seat.side === 'Good', 'sunrise', 'Good', 'neutral'],
    [marks.includes('AboutToDie'), 'gibbet', 'About to die', 'bad'],
    [marks.includes('Dying'), 'ui:moon', 'Died tonight', 'bad'],
    [marks.includes('Rising'), 'angel-wings', 'Lives again from dawn', 'neutral'],
    [isGhost && !marks.includes('VoteSpent'), 'ghost', 'Has a ghost vote', 'neutral'],
    [marks.includes('HasNominated'), 'pointing', 'Has nominated', 'neutral'],
    [marks.includes('WasNominated') || marks.includes('WasCalled'), 'targeted', 'Was voted on', 'neutral'],
    [marks.includes('NightCard'), 'ui:eye', 'Awake', 'warn'],
    [seat.note !== '', 'ui:pencil', 'Has a note', 'neutral'],
  ];
  return all.filter(([holds]) => holds).map(([, icon, title, tone]) => ({ icon, title, tone }));
}
