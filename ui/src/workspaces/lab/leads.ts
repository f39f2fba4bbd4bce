// Where a result leads: to the editor, the Table, the tests or a further run.
import { api } from '$api';
import type { GamePlan, LabRunView } from '$api/generated';
import { app } from '$app/app.svelte';
import { toast } from '$lib/toasts.svelte';
import { table } from '../table/table.svelte';
import { lab } from './lab.svelte';

export async function openLine({ summary }: LabRunView, file: string, line: number): Promise<void> {
  app.send({ to: 'rules', kind: 'open-line', file, line: await api.lab.locate(summary.id, file, line) });
}

export async function replay({ summary }: LabRunView, finding: number): Promise<void> {
  if (await table.seat(() => api.lab.replay(summary.id, finding))) app.send({ to: 'table', kind: 'show' });
}

export async function saveScenario({ summary }: LabRunView, finding: number): Promise<void> {
  const path = await api.lab.saveScenario(summary.id, finding);
  if (path) toast(`Saved the scenario as ${path}.`, { tone: 'success' });
}

/** Starts a game of this line-up, with the run's settings and the designer in the first seat. */
export async function playLineup({ summary, plan }: LabRunView, lineup: string[]): Promise<void> {
  await api.lab.openMode(summary.id);
  const usual = (await api.play.lobby(null, null)).plan;
  const wanted: GamePlan = { ...usual, mode: plan.mode, settings: plan.settings, lineup };
  const { plan: game, problem } = await api.play.lobby(wanted, null);
  if (problem) throw new Error(problem);
  const isSeated = await table.start({ ...game, table: { ...game.table, pace: table.pace.value } });
  if (isSeated) app.send({ to: 'table', kind: 'show' });
}

export async function studyLineup({ summary, plan }: LabRunView, lineup: string[]): Promise<void> {
  await api.lab.openMode(summary.id);
  await lab.start({ ...plan, study: { kind: 'balance', seating: { kind: 'fixed', value: lineup } } }, null);
}
