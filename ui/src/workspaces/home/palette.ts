import type { ModeCard, SessionSummary } from '$api/generated';
import type { Command } from '$app/commands.svelte';
import { keyOf } from '$app/mode/card';
import { openMode, playMode, showRules } from '$app/mode/opening';
import { openSession } from '$app/sessions.svelte';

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
    .map((session) => ({
      id: `resume:${session.id}`,
      title: `Resume “${session.name}”, ${session.status}`,
      run: () => openSession(session, 'resume'),
    }));
  return [...forModes, ...forSessions];
}
