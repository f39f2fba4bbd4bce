import type { ModeCard, SessionSummary } from '$api/generated';
import { app } from '$app/app.svelte';
import type { Command } from '$app/commands.svelte';
import { keyOf } from '$app/mode/card';
import { openMode, playMode, showRules } from '$app/mode/opening';

const SESSIONS_OFFERED = 5;

/** Lets the palette reach what Home lists, from any workspace. */
export function commandsFor(modes: readonly ModeCard[], sessions: readonly SessionSummary[]): Command[] {
  const forModes = modes
    .filter(({ missing }) => !missing)
    .flatMap(({ name, origin }) => [
      { id: `play:${keyOf(origin)}`, title: `Play “${name}”`, run: () => playMode(origin, 'quick-game') },
      {
        id: `open:${keyOf(origin)}`,
        title: `Open “${name}”`,
        run: async () => showRules(await openMode(origin)),
      },
    ]);
  const forSessions = sessions
    .filter(({ finished }) => !finished)
    .slice(0, SESSIONS_OFFERED)
    .map(({ id, name, status }) => ({
      id: `resume:${id}`,
      title: `Resume “${name}”, ${status}`,
      run: () => app.send({ to: 'table', kind: 'resume', session: id }),
    }));
  return [...forModes, ...forSessions];
}
