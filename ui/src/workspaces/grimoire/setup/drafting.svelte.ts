import { api } from '$api';
import type { BagFill, GrimoireBag, GrimoireCast, GrimoireDraft } from '$api/generated';
import { attempt } from '$lib/toasts.svelte';
import { lastSeats, rememberSeats } from '../../room/names';
import { table } from '../../table/table.svelte';
import { storyteller } from '../storyteller.svelte';

const USUAL_SEATS = 8;

export const defaultName = (index: number): string => `Player ${index + 1}`;

/** The game that is being set up, and what the rules make of it. */
export class Drafting {
  draft = $state<GrimoireDraft>({ seats: [], chosen: [], fixed: {}, settings: {} });
  bag = $state.raw<GrimoireBag | null>(null);
  #ticket = 0;

  constructor(cast: GrimoireCast, names: string[] | null) {
    const seated =
      names ?? (lastSeats.value.length > 0 ? lastSeats.value : Array<string>(USUAL_SEATS).fill(''));
    this.draft.seats = seated.map((name) => ({ name, role: null }));
    const fabled = cast.roles.filter(
      ({ team, on_script }) => on_script && ['Fabled', 'Loric'].includes(team),
    );
    this.draft.chosen = fabled.map(({ emblem }) => emblem.id);
    void this.judge();
  }

  judge = async (fill: BagFill | null = null): Promise<void> => {
    const ticket = ++this.#ticket;
    const bag = await attempt(() => api.grimoire.bag($state.snapshot(this.draft), fill));
    if (bag && ticket === this.#ticket) [this.bag, this.draft.chosen] = [bag, bag.draft.chosen];
  };

  change = (edit: (draft: GrimoireDraft) => unknown): Promise<void> => {
    edit(this.draft);
    return this.judge();
  };

  copies = (role: string): number => this.draft.chosen.filter((other) => other === role).length;

  setCopies = (role: string, copies: number): Promise<void> =>
    this.change((draft) => {
      draft.chosen = [...draft.chosen.filter((other) => other !== role), ...Array<string>(copies).fill(role)];
      for (const seat of draft.seats.filter((seat) => seat.role === role).slice(copies)) seat.role = null;
    });

  deal = async (): Promise<void> => {
    const draft = $state.snapshot(this.draft);
    const names = draft.seats.map(({ name }) => name.trim());
    draft.seats.forEach((seat, index) => (seat.name = seat.name.trim() || defaultName(index)));
    if (!(await attempt(() => api.grimoire.start(draft)))) return;
    rememberSeats(names);
    [table.settingUp, storyteller.preparing] = [false, null];
  };
}
