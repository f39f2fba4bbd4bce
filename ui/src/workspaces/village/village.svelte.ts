// The running world as the window knows it, and the loop that asks for its ticks.
import { api } from '$api';
import type { VillageState, WorldBreakpoint, WorldEdit, WorldLine, WorldScene } from '$api/generated';
import { app } from '$app/app.svelte';
import { remembered } from '$lib/remembered.svelte';
import { attempt, toast } from '$lib/toasts.svelte';

/** Ticks a second at speed 1. */
const PACE = 8;
const SHORTEST_BATCH_MS = 33;

export type SideTab = 'inspect' | 'game' | 'populations' | 'place';

class Village {
  state = $state.raw<VillageState | null>(null);
  scene = $state.raw<WorldScene | null>(null);
  playing = $state(false);
  /** Why a breakpoint has paused it. */
  stop = $state<string | null>(null);
  /** The template that a click on the map places. */
  brush = $state<string | null>(null);
  follows = $state(false);
  tab = $state<SideTab>('inspect');
  speed = remembered('village.speed', 1);

  /** In a watched game the residents make way for the players during the first tick. */
  readonly firstTick = $derived(this.state?.game || this.state?.follows_table ? 1 : 0);

  #viewers = 0;
  #looping = false;
  #sceneKey = -1;
  #revision = 0;
  #wantedTick: number | null = null;

  async adopt(state: VillageState | null): Promise<void> {
    if (!state) {
      [this.state, this.scene, this.playing] = [null, null, false];
      return;
    }
    // A frame's template numbers mean nothing without its own scene.
    const scene = state.scene === this.#sceneKey && this.scene ? this.scene : await api.village.scene();
    if (state.stop) [this.stop, this.playing, this.tab] = [state.stop, false, 'inspect'];
    if (state.revision < this.#revision) return;
    [this.#revision, this.#sceneKey, this.scene, this.state] = [state.revision, state.scene, scene, state];
  }

  /** Shows a run that has just been started or opened. */
  async begin(state: VillageState, plays: boolean): Promise<void> {
    [this.stop, this.brush, this.follows] = [null, null, false];
    await this.adopt(state);
    this.setPlaying(plays);
  }

  /** For the `$effect` of a view that is in sight. The world runs only while there is one. */
  attend(): () => void {
    this.#viewers += 1;
    const unsubscribe = api.village.onChanged((state) => void attempt(() => this.adopt(state)));
    void attempt(async () => {
      await this.adopt(await api.village.state());
      await this.#loop();
    });
    return () => {
      this.#viewers -= 1;
      unsubscribe();
      if (this.#viewers === 0) void api.village.rest(true);
    };
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    if (playing) this.stop = null;
    void attempt(() => this.#loop());
  }

  async #loop(): Promise<void> {
    if (this.#looping) return;
    this.#looping = true;
    try {
      while (this.playing && this.#viewers > 0 && this.state) {
        const [started, rate] = [performance.now(), PACE * this.speed.value];
        const ticks = Math.ceil((rate * SHORTEST_BATCH_MS) / 1000);
        await this.adopt(await api.village.advance(ticks));
        await new Promise((resolve) =>
          setTimeout(resolve, started + (ticks * 1000) / rate - performance.now()),
        );
      }
    } catch (error) {
      // If the run was closed meanwhile, the last tick had nothing to run on.
      if (!this.playing) return;
      this.playing = false;
      throw error;
    } finally {
      this.#looping = false;
    }
    await api.village.rest(this.#viewers === 0);
  }

  async step(): Promise<void> {
    [this.playing, this.stop] = [false, null];
    await this.adopt(await api.village.advance(1));
    await api.village.rest(false);
  }

  /** While one seek is under way, only the latest wish is kept. */
  async seek(tick: number): Promise<void> {
    const isSeeking = this.#wantedTick !== null;
    [this.playing, this.stop, this.#wantedTick] = [false, null, Math.max(this.firstTick, tick)];
    if (isSeeking) return;
    try {
      for (let reached = -1; reached !== this.#wantedTick;) {
        reached = this.#wantedTick;
        await this.adopt(await api.village.seek(reached));
      }
    } finally {
      this.#wantedTick = null;
    }
  }

  async select(object: number | null): Promise<void> {
    if (object === null) this.follows = false;
    else if (this.tab !== 'game') this.tab = 'inspect';
    await this.adopt(await api.village.select(object));
  }

  async edit(edit: WorldEdit): Promise<void> {
    const wasRewound = this.state && this.state.frame.tick < this.state.end;
    await this.adopt(await api.village.edit(edit));
    if (wasRewound) toast('The run goes on from here as a new session. The old one is kept under Home.');
  }

  async removeSelected(): Promise<void> {
    const selected = this.state?.inspection;
    if (!selected?.template) return;
    this.playing = false;
    await this.edit({ kind: 'remove', object: selected.id });
    toast(`Removed ${selected.name.text}.`, { undo: () => this.undo() });
  }

  async undo(): Promise<void> {
    this.playing = false;
    await this.adopt(await api.village.undo());
  }

  async setBreakpoints(breakpoints: WorldBreakpoint[]): Promise<void> {
    await this.adopt(await api.village.setBreakpoints(breakpoints));
  }

  open({ file, line }: WorldLine): void {
    if (file) app.send({ to: 'rules', kind: 'open-line', file, line });
  }
}

export const village = new Village();
