import { WORKSPACES } from '../workspaces';
import { app } from './app.svelte';
import type { Command } from './commands.svelte';
import { overlay } from './overlay.svelte';
import { theme } from './theme.svelte';

/** The ids are shared with the native menus in src-tauri/src/menu.rs. */
export const FRAME_COMMANDS: readonly Command[] = [
  ...WORKSPACES.map(({ id, title }, index) => ({
    id: `go.${id}`,
    title: `Go to ${title}`,
    shortcut: `Mod+${index + 1}`,
    run: () => app.go(id),
  })),
  { id: 'theme.dark', title: 'Use the dark theme', run: () => (theme.value = 'dark') },
  { id: 'theme.light', title: 'Use the light theme', run: () => (theme.value = 'light') },
  { id: 'theme.system', title: 'Follow the system’s theme', run: () => (theme.value = 'system') },
  { id: 'app.palette', title: 'Command palette', shortcut: 'Mod+K', run: () => (overlay.open = 'palette') },
  {
    id: 'app.shortcuts',
    title: 'Keyboard shortcuts',
    shortcut: 'F1',
    run: () => (overlay.open = 'shortcuts'),
  },
  { id: 'app.report', title: 'Report a problem, with the log', run: () => (overlay.open = 'report') },
  { id: 'app.licences', title: 'Licences', run: () => (overlay.open = 'licences') },
  { id: 'app.about', title: 'About Duskwright', run: () => (overlay.open = 'about') },
];
