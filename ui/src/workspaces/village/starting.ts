// The ways to get a world into the view.
import { api } from '$api';
import type { Origin } from '$api/generated';
import { app } from '$app/app.svelte';
import { adopt, openMode } from '$app/mode/opening';
import { askText } from '$lib/ask.svelte';
import { village } from './village.svelte';

/** A new run of the open mode's world. */
export async function startRun(seed: string | null = null): Promise<void> {
  await village.begin(await api.village.start(seed), true);
}

export async function startWorld(origin: Origin): Promise<void> {
  await openMode(origin);
  await startRun();
}

export async function startWithSeed(): Promise<void> {
  const seed = await askText({
    title: 'Start again with a seed',
    message: 'The same seed gives the same map and the same run.',
    label: 'Seed',
    value: village.state?.seed ?? '1',
    action: 'Start',
  });
  if (seed !== null) await startRun(seed);
}

export async function newWorld(): Promise<void> {
  const name = await askText({
    title: 'New world',
    message:
      'You get an empty map, one template of your own, and all of the village’s to place and build on.',
    label: 'Name',
    value: 'My World',
    action: 'Choose where…',
  });
  const mode = name === null ? null : await api.village.create(name);
  if (!mode) return;
  adopt(mode);
  await startRun();
  [village.tab, village.brush] = ['place', village.scene?.kinds.at(-1)?.name ?? null];
  app.go('village');
}

export async function resumeRun(session: number, fromStart: boolean): Promise<void> {
  village.playing = false;
  await village.begin(await api.village.resume(session, fromStart), fromStart);
}

/** The game on the table, or with `fresh` a new one of the open mode among NPCs. */
export async function watchGame(fresh: boolean): Promise<void> {
  await village.begin(await api.village.watchGame(fresh), true);
}

export async function closeRun(): Promise<void> {
  village.playing = false;
  await api.village.close();
  await village.adopt(null);
}
