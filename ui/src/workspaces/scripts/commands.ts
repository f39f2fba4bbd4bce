import { api } from '$api';
import type { Command } from '$app/commands.svelte';
import { importFile, newCharacter, newScript, opener } from './actions';
import { desk } from './desk.svelte';
import { AUTOMATED_WAYS, openInLab, setUp } from './playing';

const enabled = (): boolean => desk.view !== undefined;

const onScript = (run: (id: string) => unknown): Pick<Command, 'enabled' | 'run'> => ({
  enabled: () => enabled() && desk.view?.kind !== 'library',
  run: () => desk.view && run(desk.view.id),
});

const commands: Command[] = [
  { id: 'run', title: 'Run the script as storyteller…', ...onScript((id) => setUp(id, 'by-hand')) },
  ...AUTOMATED_WAYS.map(({ way, title }) => ({ id: way, title, ...onScript((id) => setUp(id, way)) })),
  { id: 'lab', title: 'Open the script in the Lab', ...onScript(openInLab) },
  { id: 'new', title: 'New script…', run: () => newScript() },
  { id: 'import', title: 'Import a script…', run: importFile },
  { id: 'paste', title: 'Paste a script…', run: opener('paste') },
  { id: 'character', title: 'New Clocktower character…', run: () => newCharacter() },
  { id: 'data', title: 'Load the official wording…', run: opener('data') },
  { id: 'shelf', title: 'Show all scripts', enabled, run: () => desk.show() },
  { id: 'export', title: 'Export the script…', shortcut: 'Mod+Shift+E', enabled, run: opener('export') },
  { id: 'print', title: 'Print sheets and tokens…', shortcut: 'Mod+P', enabled, run: opener('print') },
  { id: 'versions', title: 'Compare versions of the script…', enabled, run: opener('versions') },
  {
    id: 'search',
    title: 'Search the characters',
    shortcut: 'Mod+F',
    enabled,
    run: () => document.querySelector<HTMLElement>('[data-workspace=scripts] [type=search]')?.focus(),
  },
  {
    id: 'undo',
    title: 'Undo the change to the script',
    shortcut: 'Mod+Z',
    enabled: () => !!desk.view?.canUndo,
    run: () => desk.change(api.scripts.undo),
  },
  {
    id: 'redo',
    title: 'Redo the change to the script',
    shortcut: 'Mod+Shift+Z',
    enabled: () => !!desk.view?.canRedo,
    run: () => desk.change(api.scripts.redo),
  },
];

export const SCRIPT_COMMANDS = commands.map((command) => ({
  ...command,
  id: `scripts.${command.id}`,
  workspace: 'scripts',
}));
