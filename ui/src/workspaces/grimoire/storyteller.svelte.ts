import { api } from '$api';
import type {
  ChecklistStep,
  Datum,
  Grimoire,
  GrimoireCast,
  GrimoireDeed,
  GrimoireDraft,
  GrimoireQuestion,
  GrimoireRole,
  GrimoireSeat,
  GrimoireSwitch,
  GrimoireTask,
  NightForm,
  PublicAbility,
  ScriptTown,
  TableState,
} from '$api/generated';
import type { WayToPlay } from '$app/intents';
import { monogramsOfCast } from '$lib/monogram';
import { attempt } from '$lib/toasts.svelte';
import { Turns } from '$lib/turns';
import { hosting } from '../hosting/hosting.svelte';
import { screen, type CardProps } from '../room/screen.svelte';
import { table } from '../table/table.svelte';
import PlayerCard from './card/PlayerCard.svelte';
import { seatDatum } from './data';
import { firstDraft } from './setup/first-draft';

interface Asking {
  question: GrimoireQuestion;
  answer: (value: Datum | null) => void;
}

interface Reading {
  session: number;
  digest: string;
  game: Grimoire | null;
  town: ScriptTown | null;
  cast: GrimoireCast | null;
}

/** The script on the table or in set-up, and what the storyteller is doing with it. */
class Storyteller {
  #read = $state.raw<Reading | null>(null);
  #isReading = false;
  #isBehind = false;
  readonly #turns = new Turns();
  /** The branches that undo has left, latest last. */
  #undone = $state.raw<number[]>([]);

  /** The script that is being set up, with what its form starts from. */
  preparing = $state.raw<{ cast: GrimoireCast; draft: GrimoireDraft } | null>(null);
  asking = $state.raw<Asking | null>(null);
  designing = $state.raw<{ seat: number; form: NightForm } | null>(null);
  selected = $state<number | null>(null);
  /** The Table's own view is shown, with the timeline and "view as". */
  atTheTable = $state(false);

  /** Whether it is known yet if the game on the table is a script's. */
  readonly loaded = $derived(this.#read?.session === table.state?.session);
  readonly game = $derived(this.loaded ? (this.#read?.game ?? null) : null);
  readonly town = $derived(this.loaded ? (this.#read?.town ?? null) : null);
  readonly cast = $derived(this.preparing?.cast ?? this.#read?.cast ?? null);
  readonly canRedo = $derived(this.#undone.length > 0);
  /** The seat that is about to die. */
  readonly doomed = $derived(this.game?.seats.find(({ marks }) => marks.includes('AboutToDie')));
  readonly people = $derived.by(() => this.game?.seats.filter(({ id }) => !this.isNpc(id)) ?? []);
  readonly monograms = $derived(monogramsOfCast(this.cast?.roles.map(({ emblem }) => emblem) ?? []));
  readonly #roles = $derived(
    Object.fromEntries(this.cast?.roles.map((role) => [role.emblem.id, role]) ?? []),
  );

  /** NPCs move faster than the game can be read, so states that arrive during a reading share the next one. */
  async follow(): Promise<void> {
    this.#isBehind = true;
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isBehind) {
      this.#isBehind = false;
      if (table.state) await attempt(() => this.#readAnew(table.state));
    }
    this.#isReading = false;
  }

  /** Any other mode is asked about only once. A player's own view needs no secrets, so none are read for it. */
  async #readAnew(state: TableState | null): Promise<void> {
    const known = this.#read?.session === state?.session ? this.#read : null;
    if (!state || known?.cast === null) return;
    const { session, rules_digest: digest } = state;
    const tells = state.settings.game_master === 'unseated';
    const town = await api.grimoire.town().catch(() => null);
    const game =
      town && (tells || state.view.viewer.kind === 'game_master') ? await api.grimoire.state() : null;
    const cast = known?.digest === digest ? known.cast : town && (await api.grimoire.cast());
    if (!known) {
      [this.selected, this.atTheTable, this.#undone] = [null, !tells, []];
      screen.dropCards();
    }
    this.#read = { session, digest, game, town, cast };
  }

  async prepare(script: string, way: WayToPlay): Promise<void> {
    const cast = await (way === 'by-hand'
      ? api.grimoire.prepare(script)
      : api.grimoire.prepareAutomated(script));
    this.preparing = { cast, draft: firstDraft(await api.grimoire.draft(false), way) };
  }

  /** The script on the table, for the same players. */
  prepareAnother = async (): Promise<void> => {
    const read = await attempt(() => Promise.all([api.grimoire.prepare(null), api.grimoire.draft(true)]));
    if (read) this.preparing = { cast: read[0], draft: read[1] };
  };

  isNpc = (seat: number): boolean =>
    table.state?.players.some((seated) => seated.seat === seat && seated.player.bot) ?? false;

  role = (id: string | null | undefined): GrimoireRole | undefined => (id ? this.#roles[id] : undefined);
  roleName = (id: string): string => this.role(id)?.emblem.name ?? id;
  seat = (id: number | null): GrimoireSeat | undefined => this.game?.seats.find((seat) => seat.id === id);
  seatName = (id: number): string => this.seat(id)?.name ?? 'A player who left';
  wakers = ({ wakers }: ChecklistStep): GrimoireSeat[] => wakers.flatMap(({ seat }) => this.seat(seat) ?? []);
  isOn = (which: GrimoireSwitch): boolean => this.game?.switches.includes(which) ?? false;
  set = (which: GrimoireSwitch, on: boolean): Promise<boolean> =>
    this.act({ kind: 'switch', switch: which, on });

  /** What the rules let the task pick from now; `undefined` if they do not offer it. */
  options = (task: GrimoireTask): Datum[] | undefined =>
    this.game?.offers.find((it) => it.task === task)?.options;
  can = (task: GrimoireTask): boolean => this.options(task) !== undefined;
  canOn = (task: GrimoireTask, seat: number): boolean =>
    this.options(task)?.some((option) => option.kind === 'seat' && option.value === seat) ?? false;

  #ask(question: GrimoireQuestion): Promise<Datum | null> {
    this.asking?.answer(null);
    return new Promise((resolve) => {
      const answer = (value: Datum | null): void => {
        this.asking = null;
        resolve(value);
      };
      this.asking = { question, answer };
    });
  }

  /** Commands run side by side in the studio, so quick clicks are sent one after the other. */
  #send(deed: GrimoireDeed, answers: Datum[]): Promise<GrimoireQuestion | null | undefined> {
    return this.#turns.take(() => attempt(() => api.grimoire.act(deed, answers)));
  }

  /** Puts the questions that the deed raises. Dismissing one leaves the game as it was. */
  act = async (deed: GrimoireDeed, answers: Datum[] = []): Promise<boolean> => {
    const question = await this.#send(deed, answers);
    if (question) {
      const answer = await this.#ask(question);
      return answer !== null && this.act(deed, [...answers, answer]);
    }
    if (question === undefined) return false;
    if (deed.kind !== 'undo') this.#undone = [];
    return true;
  };

  run = (task: GrimoireTask, option: Datum | null = null): Promise<boolean> =>
    this.act({ kind: 'task', task, option });
  runOn = (task: GrimoireTask, seat: number): Promise<boolean> => this.run(task, seatDatum(seat));

  choose(text: string, values: Datum[]): Promise<Datum | null> {
    const label = (value: Datum): string => {
      if (value.kind === 'seat') return this.seatName(value.value);
      return value.kind === 'character' ? this.roleName(value.value) : '';
    };
    const choices = values.map((value) => ({ value, label: label(value) }));
    return this.#ask({
      name: text,
      text,
      brief: text,
      heading: null,
      choices,
      picks: null,
      suggested: [],
      truth: [],
      seat: null,
    });
  }

  chooseAndRun = async (task: GrimoireTask, text: string): Promise<boolean> => {
    const option = await this.choose(text, this.options(task) ?? []);
    return option !== null && this.run(task, option);
  };

  /** Enters a player's public use of an ability. */
  use = async (seat: number, { action, title, options }: PublicAbility): Promise<void> => {
    const option = options.length > 0 ? await this.choose(`${this.seatName(seat)}: ${title}`, options) : null;
    if (option !== null || options.length === 0) await this.act({ kind: 'use', seat, action, option });
  };

  /** Sends a night action. One that the storyteller designs is designed first. */
  wake = async (seat: number, form: NightForm): Promise<void> => {
    if (form.designed) {
      this.designing = { seat, form };
      return;
    }
    const deed = { kind: 'task', task: 'Wake', option: seatDatum(seat) } as const;
    const isSent = await this.act(deed, [{ kind: 'card', value: form.id }]);
    if (isSent && !hosting.reaches(seat) && !this.isNpc(seat)) this.show(seat, 'prompt');
  };

  /** Turns the screen to a player. */
  show = (seat: number, purpose: CardProps['purpose']): void =>
    screen.show({ card: PlayerCard, purpose }, seat);
  passRound = (): void => screen.passRound({ card: PlayerCard, purpose: 'part' }, this.people);

  undo = async (): Promise<void> => {
    const branch = table.state?.timeline.branch;
    if (branch === undefined || !(await this.act({ kind: 'undo' }))) return;
    this.#undone = [...this.#undone, branch];
  };

  redo = async (): Promise<void> => {
    const branch = this.#undone.at(-1);
    this.#undone = this.#undone.slice(0, -1);
    if (branch === undefined || !(await table.send({ kind: 'switch_branch', branch }))) return;
    // Another branch opens paused, and neither phones nor NPCs could then make a move.
    if (hosting.status) await hosting.resume();
    else await table.send({ kind: 'set_paused', paused: false });
  };
}

export const storyteller = new Storyteller();
