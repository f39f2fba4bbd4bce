// From a script to the Table and the Lab.
import type { Origin } from '$api/generated';
import { app } from '$app/app.svelte';
import type { WayToPlay } from '$app/intents';
import { openMode } from '$app/mode/opening';

export const AUTOMATED_WAYS: readonly { way: WayToPlay; title: string; icon: string }[] = [
  { way: 'solo', title: 'Play solo…', icon: 'ui:user' },
  { way: 'practice', title: 'Practise as storyteller…', icon: 'ui:bot' },
  { way: 'people', title: 'Run automated for people…', icon: 'ui:users' },
];

export const originOf = (script: string): Origin => ({ kind: 'script', name: script });

export function setUp(script: string, way: WayToPlay): void {
  app.send({ to: 'table', kind: 'run-script', script, way });
}

/** Deals at once. `character` is a name in the rules. */
export async function trySolo(script: string, character: string): Promise<void> {
  await openMode(originOf(script));
  app.send({ to: 'table', kind: 'try-character', character });
}

export async function openInLab(script: string): Promise<void> {
  await openMode(originOf(script));
  app.go('lab');
}

export async function openRules(script: string, file: string): Promise<void> {
  await openMode(originOf(script));
  app.send({ to: 'rules', kind: 'open-line', file, line: 1 });
}
