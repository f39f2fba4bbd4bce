import { api } from '$api';
import type { Origin } from '$api/generated';
import { toast } from '$lib/toasts.svelte';
import { overlay } from '../overlay.svelte';
import { openMode } from './opening';

export async function exportMode(origin: Origin): Promise<void> {
  await openMode(origin);
  overlay.open = 'export';
}

export async function exportRulebook(origin: Origin): Promise<void> {
  await openMode(origin);
  const path = await api.packages.exportRulebook();
  if (path)
    toast(`The rulebook is in ${path}. Open it in a browser to read or print it.`, { tone: 'success' });
}
