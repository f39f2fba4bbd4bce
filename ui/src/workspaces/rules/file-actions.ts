import { api } from '$api';
import { app } from '$app/app.svelte';
import { askText, confirm } from '$lib/ask.svelte';
import { toast } from '$lib/toasts.svelte';
import type { Document } from './document.svelte';
import { isWithin, nameOf } from './paths';
import { identifierOf, starterFor } from './personality';
import { rewrite, wholeText } from './rewrite';
import type { Workbench } from './workbench.svelte';

export async function newFile(bench: Workbench, folder = ''): Promise<void> {
  const name = await askText({
    title: folder === '' ? 'New file' : `New file in ${folder}`,
    label: 'File name, such as witch or night/witch',
    action: 'Create',
  });
  if (name === null) return;
  const path = await api.rules.createFile(
    bench.documents.tree.mode,
    folder === '' ? name : `${folder}/${name}`,
  );
  await bench.documents.refresh();
  await bench.show(path);
}

export async function newPersonality(bench: Workbench): Promise<void> {
  const name = await askText({
    title: 'New personality',
    message: 'A personality decides how an NPC talks and votes. You start from one that plays already.',
    label: 'Name',
    action: 'Create',
  });
  if (name === null) return;
  const identifier = identifierOf(name);
  if (identifier === '') throw new Error('The name of a personality needs a letter from A to Z.');
  const file = `personalities/${identifier.replace(/\B[A-Z]/g, '-$&').toLowerCase()}.npc`;
  const path = await api.rules.createFile(bench.documents.tree.mode, file);
  await bench.documents.refresh();
  await bench.show(path);
  await rewrite(bench, [wholeText({ path, text: starterFor(identifier) })]);
}

/** The table plays what is saved. */
export async function watchPersonality(bench: Workbench, personality: string): Promise<void> {
  if (await bench.save(bench.documents.unsaved))
    app.send({ to: 'table', kind: 'watch-personality', personality });
}

export async function renameFile({ documents }: Workbench, path: string): Promise<void> {
  const typed = await askText({
    title: `Rename ${nameOf(path)}`,
    label: 'New path',
    value: path,
    action: 'Rename',
  });
  if (typed === null) return;
  const ending = /\.[^./]+$/;
  const to = ending.test(typed) ? typed : typed + (ending.exec(path)?.[0] ?? '');
  if (to === path) return;
  const move = async (from: string, target: string): Promise<void> => {
    await documents.move(from, target);
    await documents.refresh();
  };
  await move(path, to);
  toast(`Renamed ${path} to ${to}.`, { undo: () => move(to, path) });
}

/** Undo brings back the unsaved text too. */
export async function trashFile(bench: Workbench, path: string): Promise<void> {
  const { documents } = bench;
  const open = documents.open.filter((document) => isWithin(document.path, path));
  const unsaved = open.filter((document) => document.unsaved);
  if (unsaved.length > 0) {
    const message = 'The trash will hold it without your unsaved changes.';
    if (
      !(await confirm({
        title: `Delete ${nameOf(path)}?`,
        message,
        action: 'Move to the trash',
        danger: true,
      }))
    )
      return;
  }
  const ticket = await api.rules.trash(documents.tree.mode, path);
  for (const document of open) documents.close(document);
  await documents.refresh();

  async function undo(): Promise<void> {
    await api.rules.restore(ticket);
    await documents.refresh();
    for (const closed of unsaved) await reopen(bench, closed);
  }
  toast(`Moved ${path} to the trash.`, { undo });
}

async function reopen(bench: Workbench, closed: Document): Promise<void> {
  const document = await bench.documents.load(closed.path);
  const disk = document.base;
  document.base = closed.base;
  document.replaceText(closed.text);
  document.meetDisk(disk);
  await bench.show(closed.path);
}

export async function closeTab(bench: Workbench, document: Document): Promise<void> {
  if (!document.unsaved) {
    bench.documents.close(document);
    return;
  }
  const name = nameOf(document.path);
  const message = `${name} has changes that are not saved.`;
  if (!(await confirm({ title: 'Close without saving?', message, action: 'Discard changes', danger: true })))
    return;
  bench.documents.close(document);
  toast(`Discarded the changes to ${name}.`, { undo: () => reopen(bench, document) });
}
