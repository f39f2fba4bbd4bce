import { api } from '$api';
import type { BagFill, DraftSeat, GrimoireBag, GrimoireCast, GrimoireDraft } from '$api/generated';
import { attempt } from '$lib/toasts.svelte';
import { rememberSeats } from '../../room/names';
import { table } from '../../table/table.svelte';
import { storyteller } from '../storyteller.svelte';
import { type Teller, tellerSetting } from './first-draft';

export const defaultName = (index: number): string => `Player ${index + 1}`;

/** The game that is being set up, and what the rules make of it. */
export class Drafting {
  draft: GrimoireDraft;
  bag = $state.raw<GrimoireBag | null>(null);
  #ticket = 0;
  /** The script's own, which start in play unless an NPC would have to resolve them. */
  readonly #fabled: string[];

  constructor(cast: GrimoireCast, first: GrimoireDraft) {
    this.draft = $state(first);
    const fabled = cast.roles.filter(
      ({ team, on_script }) => on_script && ['Fabled', 'Loric'].includes(team),
    );
    this.#fabled = fabled.map(({ emblem }) => emblem.id);
    this.draft.chosen = this.isSecret ? [] : this.#fabled;
    void this.judge();
  }

  get teller(): Teller {
    const setting = this.draft.settings.Storyteller;
    return setting?.kind === 'text' ? (setting.value as Teller) : 'person';
  }

  /** An NPC tells the story, and fills the bag out of sight. */
  get isSecret(): boolean {
    return this.teller !== 'person';
  }

  setTeller = (teller: Teller): Promise<void> =>
    this.change((draft) => {
      if (this.isSecret !== (teller !== 'person')) draft.chosen = teller === 'person' ? this.#fabled : [];
      Object.assign(draft.settings, tellerSetting(teller));
    });

  /** A token that was in the bag only for this seat's sake leaves it again. */
  hand = (seat: DraftSeat, role: string | null): Promise<void> =>
    this.change((draft) => {
      const before = seat.role;
      if (this.isSecret) draft.chosen = draft.chosen.filter((other) => other !== before);
      seat.role = role;
    });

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

  /** Says whether the game has begun. */
  deal = async (): Promise<boolean> => {
    const draft = $state.snapshot(this.draft);
    const isForPeople = draft.seats.every(({ bot }) => bot === null);
    const names = draft.seats.map(({ name }) => name.trim());
    // The table names those who sit among NPCs.

    if (isForPeople)
      draft.seats.forEach((seat, index) => (seat.name = seat.name.trim() || defaultName(index)));
    if (!(await attempt(() => api.grimoire.start(draft)))) return false;
    if (isForPeople) rememberSeats(names);
    [table.settingUp, storyteller.preparing] = [false, null];
    return true;
  };
}
