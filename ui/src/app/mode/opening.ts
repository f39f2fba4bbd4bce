// Keeps `app.mode` in step with the studio, and opens and makes modes.
import { api } from '$api';
import type { ModeCard, ModeState, Origin } from '$api/generated';
import { askText } from '$lib/ask.svelte';
import { remembered } from '$lib/remembered.svelte';
import { messageOf, toast } from '$lib/toasts.svelte';
import { app } from '../app.svelte';
import { pathOf, sameOrigin } from './card';

const lastMode = remembered<Origin | null>('mode', null);

/** A command's result and its event can come in either order, so the later revision wins. */
export function adopt(state: ModeState | null): void {
  if (state && app.mode && state.revision <= app.mode.revision) return;
  app.mode = state;
  if (!sameOrigin(state?.origin, lastMode.value)) lastMode.value = state?.origin ?? null;
}

/** For an `$effect`. */
export function followMode(): () => void {
  return api.modes.onChanged(({ state }) => adopt(state));
}

export async function reopenLastMode(): Promise<void> {
  const origin = lastMode.value;
  try {
    adopt((await api.modes.state()) ?? (origin && (await api.modes.open(origin))));
  } catch (error) {
    lastMode.value = null;
    toast(`The last mode could not be opened again. ${messageOf(error)}`);
  }
}

/** Opening the mode that is open would only disturb its table and its editor. */
export async function openMode(origin: Origin): Promise<ModeState> {
  if (app.mode && sameOrigin(app.mode.origin, origin)) return app.mode;
  const state = await api.modes.open(origin);
  adopt(state);
  return state;
}

/** Leads to the errors instead, if they keep the mode from being played. */
export async function playMode(origin: Origin, kind: 'quick-game' | 'set-up'): Promise<void> {
  const { playable, name, card, errors } = await openMode(origin);
  if (card.is_world && errors === 0) return app.send({ to: 'village', kind: 'start' });
  if (playable) return app.send({ to: 'table', kind });
  app.send({ to: 'rules', kind: 'problems' });
  toast(`“${name}” can be played once its errors are mended.`);
}

/** Shows the rules of a mode that has just been opened, unless the user cancelled. */
export function showRules(state: ModeState | null): void {
  if (!state) return;
  adopt(state);
  app.go('rules');
}

export async function openFolder(): Promise<void> {
  showRules(await api.modes.openFolder());
}

export async function findMode(origin: Origin): Promise<void> {
  showRules(await api.modes.find(origin));
}

export async function newMode(): Promise<void> {
  const name = await askText({
    title: 'New mode',
    message: 'You start from a small game that can be played at once: villagers, a seer and wolves.',
    label: 'Name',
    value: 'My Mode',
    action: 'Choose where…',
  });
  if (name !== null) announceFolder(await api.modes.create(name));
}

export async function copyMode({ origin, name: original }: ModeCard): Promise<void> {
  const name = await askText({
    title: 'Make my own copy',
    message: `The rules, texts and tests of “${original}” go into a folder of yours, to change as you like.`,
    label: 'Name',
    value: `My ${original}`,
    action: 'Choose where…',
  });
  if (name !== null) announceFolder(await api.modes.copy(origin, name));
}

export function announceFolder(state: ModeState | null): void {
  showRules(state);
  if (state) toast(`“${state.name}” is in ${pathOf(state.origin)}`, { tone: 'success' });
}

export async function closeMode(): Promise<void> {
  await api.modes.close();
  adopt(null);
  app.go('home');
}
