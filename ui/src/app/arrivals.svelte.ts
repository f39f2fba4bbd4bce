// Files that are chosen, dropped on the window or opened with it.
import { api } from '$api';
import type { Arrival, ModeCard } from '$api/generated';
import { messageOf, toast } from '$lib/toasts.svelte';
import { app } from './app.svelte';
import { showRules } from './mode/opening';
import { importSession } from './sessions.svelte';

/** Verified packages that wait, in turn, for the user to say where they go. */
export const offeredPackages = $state<{ path: string; card: ModeCard }[]>([]);

export async function takeArrivals(): Promise<void> {
  for (const arrival of await api.shell.takeArrivals()) await receive(arrival);
}

export async function chooseImport(): Promise<void> {
  const arrival = await api.shell.chooseImport();
  if (arrival) await receive(arrival);
}

/** Several files can come at once, so a refusal names its own. */
async function receive(arrival: Arrival): Promise<void> {
  try {
    await open(arrival);
  } catch (error) {
    toast(`${arrival.path.split(/[\\/]/).at(-1)}\n${messageOf(error)}`, { tone: 'error' });
  }
}

async function open({ kind, path }: Arrival): Promise<void> {
  switch (kind) {
    case 'mode':
      return showRules(await api.modes.openPath(path));
    case 'package': {
      const card = await api.packages.inspect(path);
      offeredPackages.push({ path, card });
      return;
    }
    case 'session':
      await importSession(path);
      return app.go('home');
    case 'script':
      return app.send({ to: 'scripts', kind: 'import', path });
    case 'missing':
      throw new Error(`There is no file or folder ${path}`);
    case 'unknown':
      throw new Error(
        'Duskwright cannot open this. It opens a mode’s folder, a .w5logic file, ' +
          'a .duskmode package, a .dusksession and a Clocktower script in JSON.',
      );
  }
}
