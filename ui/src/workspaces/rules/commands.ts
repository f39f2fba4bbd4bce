import { tick } from 'svelte';
import { app } from '$app/app.svelte';
import type { Command } from '$app/commands.svelte';
import { explain, findReferences, formatFile, nextProblem, quickFix, renameSymbol } from './code-actions';
import { closeTab, newFile, newPersonality, watchPersonality } from './file-actions';
import { layout, showBeside, showLeft } from './layout.svelte';
import { kindOf } from './paths';
import type { Workbench } from './workbench.svelte';

async function search(): Promise<void> {
  showLeft('search');
  await tick();
  document.querySelector<HTMLInputElement>('[data-search] input')?.focus();
}

/** What the palette, the shortcuts and the editor's menu offer in the Rules workspace. */
export function rulesCommands(bench: Workbench): Command[] {
  const { documents } = bench;
  const hasFile = (): boolean => documents.active !== null;
  const canEditMode = (): boolean => documents.tree.editable;
  const canEditGame = (): boolean => canEditMode() && !app.mode?.card.is_world;
  const canEdit = (): boolean => documents.active?.editable ?? false;
  const canFormat = (): boolean => canEdit() && kindOf(documents.active?.path ?? '') === 'rules';

  function stepTab(by: number): void {
    const { open, active } = documents;
    const next = active && open.at((open.indexOf(active) + by) % open.length);
    if (next) bench.visit({ file: next.path });
  }

  async function references(): Promise<void> {
    if (await findReferences(bench)) layout.below.value = 'references';
  }

  const save = (): unknown => documents.active && bench.save([documents.active]);
  const watch = (): unknown => bench.personalities[0] && watchPersonality(bench, bench.personalities[0]);
  const close = (): unknown => documents.active && closeTab(bench, documents.active);
  const definition = (): unknown => bench.cursor && bench.goToDefinition(bench.cursor.file, bench.cursor.at);
  const command = (
    id: string,
    title: string,
    run: () => unknown,
    enabled?: () => boolean,
    shortcut?: string,
  ): Command => ({
    id: `rules.${id}`,
    title,
    run,
    enabled,
    shortcut,
    workspace: 'rules',
  });

  return [
    command('save', 'Save the file', save, canEdit, 'Mod+S'),
    command('save-all', 'Save all files', () => bench.save(documents.unsaved), canEditMode, 'Mod+Shift+S'),
    command('add-character', 'Add a character', () => bench.openForm(), canEditMode),
    command('details', 'Edit the mode’s details', () => bench.openDetails(), canEditMode),
    command('lineups', 'Edit the line-ups', () => bench.openLineups(), canEditMode),
    command('new-file', 'New file', () => newFile(bench), canEditMode),
    command('new-personality', 'New personality for NPCs', () => newPersonality(bench), canEditGame),
    command('watch', 'Watch this personality play', watch, () => bench.personalities.length > 0),
    command('close', 'Close the file', close, hasFile, 'Mod+W'),
    command('next-file', 'Next open file', () => stepTab(1), hasFile, 'Ctrl+PageDown'),
    command('previous-file', 'Previous open file', () => stepTab(-1), hasFile, 'Ctrl+PageUp'),
    command('search', 'Search in all files', search, undefined, 'Mod+Shift+F'),
    command('help', 'Explain the word at the cursor', () => explain(bench), hasFile, 'Shift+F1'),
    command('definition', 'Go to the definition', definition, hasFile, 'F12'),
    command('back', 'Go back from the definition', () => bench.goBack(), undefined, 'Mod+F12'),
    command('references', 'Find where it is used', references, hasFile, 'Shift+F12'),
    command('rename', 'Rename everywhere', () => renameSymbol(bench), canEdit, 'F2'),
    command('format', 'Format the file', () => formatFile(bench), canFormat, 'Shift+Alt+F'),
    command('quick-fix', 'Apply the quick fix', () => quickFix(bench), canEdit, 'Mod+.'),
    command('next-problem', 'Go to the next problem', () => nextProblem(bench), undefined, 'F8'),
    command('outline', 'Show the outline', () => showLeft('outline')),
    command('graph', 'Show the phase graph', () => showBeside('graph')),
    command('table', 'Show the table beside the rules', () => showBeside('table')),
    command('tests', 'Show the tests', () => (layout.below.value = 'tests')),
    command('texts', 'Show the missing texts', () => (layout.below.value = 'texts')),
  ];
}

/** Lets the palette open any of the mode's files. */
export function fileCommands(bench: Workbench): Command[] {
  return bench.documents.tree.files.map(({ path }) => ({
    id: `rules.open.${path}`,
    title: `Open ${path}`,
    workspace: 'rules',
    run: () => bench.show(path),
  }));
}
