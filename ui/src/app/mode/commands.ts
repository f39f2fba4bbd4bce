import type { ModeState } from '$api/generated';
import { app } from '../app.svelte';
import { chooseImport } from '../arrivals.svelte';
import type { Command } from '../commands.svelte';
import { exportMode, exportRulebook } from './exports';
import { closeMode, copyMode, newMode, openFolder, playMode } from './opening';

function withMode(run: (mode: ModeState) => unknown): Pick<Command, 'enabled' | 'run'> {
  return { enabled: () => app.mode !== null, run: () => app.mode && run(app.mode) };
}

/** The ids are shared with the native menus in src-tauri/src/menu.rs. */
export const MODE_COMMANDS: readonly Command[] = [
  {
    id: 'game.quick',
    title: 'Play a quick game against NPCs',
    shortcut: 'F5',
    ...withMode(({ origin }) => playMode(origin, 'quick-game')),
  },
  {
    id: 'game.set-up',
    title: 'Set up a game…',
    shortcut: 'Shift+F5',
    ...withMode(({ origin }) => playMode(origin, 'set-up')),
  },
  { id: 'mode.new', title: 'New mode…', shortcut: 'Mod+N', run: newMode },
  { id: 'mode.open', title: 'Open a mode’s folder…', shortcut: 'Mod+O', run: openFolder },
  {
    id: 'app.import',
    title: 'Import a mode, a script or a session…',
    shortcut: 'Mod+Shift+O',
    run: chooseImport,
  },
  { id: 'mode.copy', title: 'Make my own copy of this mode…', ...withMode(({ card }) => copyMode(card)) },
  {
    id: 'mode.export',
    title: 'Export this mode as a package…',
    shortcut: 'Mod+E',
    ...withMode(({ origin }) => exportMode(origin)),
  },
  {
    id: 'mode.rulebook',
    title: 'Export the rulebook and cards…',
    ...withMode(({ origin }) => exportRulebook(origin)),
  },
  { id: 'mode.close', title: 'Close this mode', ...withMode(closeMode) },
];
