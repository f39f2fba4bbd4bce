import { api } from '$api';
import type { LabExportFormat, LabPlan, LabRival, LabRunSummary, LabRunView } from '$api/generated';
import { app } from '$app/app.svelte';
import { coverage } from '$app/coverage.svelte';
import { askNewName } from '$lib/ask.svelte';
import type { MenuItem } from '$lib/components/Menu.svelte';
import { attempt, toast, toastExport } from '$lib/toasts.svelte';

/** The Lab's runs: those that are kept, the one that goes on, and the one in sight. */
class Lab {
  runs = $state.raw<LabRunSummary[]>([]);
  shown = $state.raw<LabRunView | null>(null);
  running = $state.raw<LabRunView | null>(null);
  /** Asked to stop, and finishing the games under way. */
  stopping = $state(false);
  /** The newest that an event has told of, since a reply can come after later events. */
  #heard: LabRunView | null = null;

  /** For an `$effect`. */
  listen(): () => void {
    return api.lab.onChanged((run) => {
      this.#heard = run;
      this.running = run.summary.is_running ? run : null;
      if (this.shown?.summary.id === run.summary.id) this.#show(run);
      if (run.summary.is_running) return;
      this.stopping = false;
      void attempt(() => this.#list());
      if (app.workspace !== 'lab') toast(`The Lab is done. ${run.summary.outline.headline}.`);
    });
  }

  /** Another mode brings its latest run; an edit of this one only dates the run in sight. */
  async followMode(isAnother: boolean): Promise<void> {
    await this.#list();
    const kept = this.runs.find(({ id }) => id === this.shown?.summary.id);
    const next = kept && (kept.is_of_open_mode || !isAnother) ? kept : this.#latest();
    if (isAnother) coverage.shown = null;
    if (next) this.#take(await api.lab.open(next.id), isAnother);
    else this.shown = null;
  }

  async open(id: number): Promise<void> {
    this.#take(await api.lab.open(id));
  }

  async start(plan: LabPlan, rival: LabRival | null): Promise<void> {
    const run = await api.lab.start(plan, rival);
    if (this.#heard?.summary.id !== run.summary.id) this.running = run;
    this.#take(run);
    await this.#list();
  }

  async stop(): Promise<void> {
    this.stopping = this.running !== null;
    await api.lab.cancel();
  }

  actions(run: LabRunSummary): MenuItem[] {
    return [
      { title: 'Rename…', icon: 'ui:pencil', run: () => this.#rename(run) },
      { title: 'Delete', icon: 'ui:trash', danger: true, run: () => this.#delete(run) },
    ];
  }

  async #rename({ id, name }: LabRunSummary): Promise<void> {
    const next = await askNewName('Rename the run', name);
    if (next === null) return;
    await api.lab.rename(id, next);
    await this.followMode(false);
  }

  async #delete({ id, name }: LabRunSummary): Promise<void> {
    await api.lab.delete(id);
    if (this.shown?.summary.id === id) coverage.shown = null;
    await this.followMode(false);
    toast(`Deleted “${name}”.`, {
      undo: async () => {
        await api.lab.restore(id);
        await Promise.all([this.#list(), this.open(id)]);
      },
    });
  }

  async export({ id }: LabRunSummary, format: LabExportFormat): Promise<void> {
    toastExport(await api.lab.export(id, format));
  }

  #latest(): LabRunSummary | undefined {
    return this.runs.find((run) => run.is_of_open_mode);
  }

  async #list(): Promise<void> {
    this.runs = await api.lab.runs();
  }

  #take(reply: LabRunView, shades = true): void {
    const heard = this.#heard;
    const isOvertaken = reply.summary.is_running && heard?.summary.id === reply.summary.id;
    this.#show(isOvertaken ? heard : reply, shades);
  }

  #show(run: LabRunView, shades = true): void {
    this.shown = run;
    if (shades && !run.summary.is_running) void attempt(() => this.shade(run));
  }

  /** Shades in the editor what never ran in this run. */
  async shade({ summary }: LabRunView): Promise<void> {
    const files = summary.is_of_open_mode ? await api.lab.unrun(summary.id) : [];
    if (this.shown?.summary.id === summary.id) coverage.shown = { run: summary.name, files };
  }
}

export const lab = new Lab();
