import { api } from '$api';
import type { Datum, LabPlan, LabRival, LabSeating, LabStudy, LobbyState, ScriptView } from '$api/generated';
import { app } from '$app/app.svelte';
import { scriptOf } from '$app/mode/card';
import { remembered } from '$lib/remembered.svelte';
import { same } from '$lib/same';
import { messageOf } from '$lib/toasts.svelte';
import { Draft } from '../../table/setup/draft.svelte';
import { teamsOf } from '../../table/setup/teams';
import { lab } from '../lab.svelte';
import type { StudyKind } from './studies';

export const BOTH = 'npc random';
/** Beside random bots, who are much faster, NPCs play one game for every so many. */
const NPC_DIVISOR = 5;
/** How many player counts a first sweep takes, around the usual one. */
const FIRST_SPAN = 8;

const between = (from: number, to: number): number[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);

/** The number that tips a game most is that of the smallest side's main character. */
function tippingCharacter({ cast }: LobbyState): string {
  const sides = teamsOf(cast).filter(({ size }) => size > 0);
  const [smallest] = sides.toSorted((a, b) => a.size - b.size);
  const dealt = (smallest?.entries ?? [])
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count);
  // Without teams, the most numerous is the filler, and the next one most likely its foe.
  return (dealt[sides.length > 1 ? 0 : 1] ?? cast[0])?.character.id ?? '';
}

/** What the set-up asks for, for one mode. */
export class Form {
  /** The line-up, the mode and its settings, as the Table's set-up edits them. */
  readonly draft = new Draft();
  kind = $state<StudyKind>('balance');
  /** The open mode, if it is a script. */
  script = $state.raw<ScriptView | null>(null);
  /** The id of the script's character that is taken off for a comparison. */
  without = $state('');
  wantsRange = $state(false);
  range = $state({ from: 5, to: 12 });
  /** The line-up was put together by hand, and is not the mode's. */
  isOwnLineup = $state(false);
  sweep = $state({ character: '', from: 1, to: 4 });
  /** For the search: the characters that every line-up must have, and those that none may. */
  wishes = $state<Record<string, 'with' | 'without' | 'any'>>({});
  /** For the search: the larger side's share of the wins, in percent. */
  aim = $state(50);
  /** Null compares two settings of the same rules. */
  rival = $state.raw<LabRival | null>(null);
  otherSettings = $state<Record<string, Datum>>({});
  /** Sets of bots as the command line writes them, with spaces between. */
  bots = $state(BOTH);
  readonly #gamesOfOne = remembered('lab.games', 10_000);
  readonly #gamesOfMany = remembered('lab.games-each', 2000);
  readonly precision = remembered('lab.precision', 0);
  /** The chance, at each voting, that a player drops out. */
  dropouts = $state(0);
  seed = $state('1');
  starting = $state(false);
  /** Why the last run was refused. */
  refusal = $state<string | null>(null);
  #isFitted = false;

  readonly mayTakeRange = $derived(['balance', 'compare', 'without'].includes(this.kind));
  readonly isRange = $derived(
    this.kind === 'sweep' || this.kind === 'counts' || (this.wantsRange && this.mayTakeRange),
  );
  readonly problem = $derived.by(() => {
    if (app.mode?.errors) return 'The rules have errors. Mend them to run.';
    if (!/^\d{0,18}$/.test(this.seed.trim())) return 'The seed must be a whole number of up to 18 digits.';
    if (this.kind === 'compare' && !this.rival && Object.keys(this.#changedSettings()).length === 0) {
      return this.draft.lobby?.settings.length
        ? 'Change a setting under “After” to compare.'
        : 'Choose what to compare with.';
    }
    return this.draft.error ?? (this.isRange || this.script ? null : (this.draft.lobby?.problem ?? null));
  });
  readonly canRun = $derived(!this.problem && !this.starting && !lab.running && this.draft.plan !== null);
  /** For each line-up. A range has many, and so a smaller number of its own. */
  readonly games = $derived(this.isRange ? this.#gamesOfMany : this.#gamesOfOne);

  /** How many games the NPCs play where random bots would play so many. */
  npcGames(games: number): number {
    return this.bots === BOTH ? games / NPC_DIVISOR : games;
  }

  /** After the mode was opened or edited. */
  async refresh(): Promise<void> {
    this.refusal = null;
    await this.#readScript();
    await (this.isOwnLineup ? this.draft.edit() : this.draft.followSettings());
    const { lobby } = this.draft;
    if (!lobby) return;
    if (!lobby.cast.some(({ character }) => character.id === this.sweep.character)) {
      this.sweep.character = tippingCharacter(lobby);
    }
    if (this.#isFitted) return;
    this.#isFitted = true;
    const [usual, counts] = [lobby.plan.players.length, lobby.player_counts];
    const from = Math.max(counts[0] ?? 3, usual - FIRST_SPAN / 2 + 1);
    this.range = { from, to: Math.min(counts.at(-1) ?? Infinity, from + FIRST_SPAN - 1) };
  }

  /** The designer's own character is the likeliest one to be weighed. */
  async #readScript(): Promise<void> {
    const id = scriptOf(app.mode?.origin);
    this.script = id === undefined ? null : await api.scripts.open(id).catch(() => null);
    const members = this.script?.script.members ?? [];
    if (members.some(({ character }) => character.id === this.without)) return;
    this.without =
      (members.findLast(({ origin }) => origin === 'homebrew') ?? members[0])?.character.id ?? '';
  }

  setPlayers(count: number): Promise<void> {
    this.isOwnLineup = false;
    return this.draft.edit({ kind: 'players', count });
  }

  run(): Promise<void> {
    const rivals = { compare: this.rival, without: { kind: 'without', character: this.without } } as const;
    const rival = this.kind === 'compare' || this.kind === 'without' ? rivals[this.kind] : null;
    return this.#start(this.#study(), this.games.value, rival);
  }

  /** Every number of players that the mode is made for. */
  checkAll(): Promise<void> {
    const counts = this.draft.lobby?.player_counts ?? [];
    const seating: LabSeating = counts.length > 0 ? { kind: 'dealt', value: counts } : this.#seating();
    return this.#start({ kind: 'balance', seating }, this.#gamesOfMany.value, null);
  }

  async #start(study: LabStudy, gamesEach: number, rival: LabRival | null): Promise<void> {
    const { lobby, plan: game } = this.draft;
    // The Lab spreads a plan's games over its player counts and squares.
    const counts = study.seating.kind === 'dealt' ? study.seating.value.length : 1;
    const games = gamesEach * counts * (study.kind === 'sweep' ? study.counts.length : 1);
    const plan: LabPlan = {
      study,
      // Another version may call its only mode something else.
      mode: lobby && lobby.modes.length > 1 ? (game?.mode ?? null) : null,
      settings: game?.settings ?? {},
      bots: this.bots.split(' '),
      games,
      npc_games: this.npcGames(games),
      seed: this.seed.trim() || String(Math.floor(Math.random() * 1e9)),
      precision: this.precision.value || null,
      counts_only: false,
      ...(this.dropouts > 0 && { dropouts: this.dropouts }),
    };
    [this.starting, this.refusal] = [true, null];
    await lab
      .start($state.snapshot(plan), rival)
      .catch((error: unknown) => (this.refusal = messageOf(error)));
    this.starting = false;
  }

  /** A setting that was changed and changed back is no change. */
  #changedSettings(): Record<string, Datum> {
    const { lobby, plan } = this.draft;
    const changes = (lobby?.settings ?? []).flatMap(({ setting: { id }, value }): [string, Datum][] => {
      const [before, after] = [plan?.settings[id] ?? value, this.otherSettings[id]];
      return after === undefined || same(after, before) ? [] : [[id, after]];
    });
    return Object.fromEntries(changes);
  }

  #seating(): LabSeating {
    const { lobby, plan } = this.draft;
    const counts = lobby?.player_counts ?? [];
    if (this.isRange) {
      const wanted = between(this.range.from, this.range.to);
      const offered = wanted.filter((count) => counts.includes(count));
      return { kind: 'dealt', value: offered.length > 0 ? offered : wanted };
    }
    const players = plan?.players.length ?? 0;
    return this.isOwnLineup || !counts.includes(players)
      ? { kind: 'fixed', value: plan?.lineup ?? [] }
      : { kind: 'dealt', value: [players] };
  }

  #study(): LabStudy {
    const [{ kind, sweep }, seating] = [this, this.#seating()];
    const wished = (wish: string): string[] =>
      Object.keys(this.wishes).filter((id) => this.wishes[id] === wish);
    switch (kind) {
      case 'balance':
        return { kind, seating };
      case 'counts':
        return { kind: 'balance', seating };
      case 'without':
        return { kind: 'compare', seating, settings: {} };
      case 'sweep':
        return {
          kind,
          seating,
          character: sweep.character,
          counts: between(sweep.from, sweep.to),
          filler: null,
        };
      case 'additions':
        return { kind, seating, characters: [], filler: null };
      case 'fair': {
        const usual = { side: null, target: this.aim / 100, tolerance: 0.05, filler: null, most_lineups: 60 };
        return { kind, seating, goal: { ...usual, with: wished('with'), without: wished('without') } };
      }
      case 'compare':
        return { kind, seating, settings: this.rival ? {} : this.#changedSettings() };
    }
  }
}
