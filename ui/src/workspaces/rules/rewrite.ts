import { api } from '$api';
import type { FileText } from '$api/generated';
import type { Document } from './document.svelte';
import type { Workbench } from './workbench.svelte';

export interface FileChange {
  path: string;
  change: (document: Document) => void;
}

export type Undo = () => Promise<void>;

export const wholeText = ({ path, text }: FileText): FileChange => ({
  path,
  change: (document) => document.replaceText(text),
});

/**
 * Changes several files and saves them together, through the editor, so that neither unsaved text nor a change
 * from outside is lost. Gives null if a file could not be saved; its tab then says why.
 */
export async function rewrite(bench: Workbench, changes: FileChange[]): Promise<Undo | null> {
  const before = await withDocuments(bench, changes, async (loaded) => {
    const texts = loaded.map(({ document, change }) => {
      const { path, text, base } = document;
      change(document);
      return { path, old: text, isNew: base === null && text === '', written: document.text };
    });
    return (await bench.save(loaded.map(({ document }) => document))) ? texts : null;
  });
  if (!before) return null;

  return () =>
    withDocuments(bench, before, async (loaded) => {
      const since = loaded.find(({ document, written }) => document.text !== written);
      if (since) throw new Error(`${since.path} has changed since, so this cannot be undone.`);
      const kept = loaded.filter(({ isNew }) => !isNew);
      for (const { document, old } of kept) document.replaceText(old);
      if (!(await bench.save(kept.map(({ document }) => document)))) return;
      for (const { path } of loaded.filter(({ isNew }) => isNew))
        await api.rules.trash(bench.documents.tree.mode, path);
      await bench.documents.refresh();
    });
}

/** Opens the files for `work`, and closes again those that had no tab and have nothing unsaved. */
async function withDocuments<File extends { path: string }, T>(
  { documents }: Workbench,
  files: File[],
  work: (loaded: (File & { document: Document })[]) => Promise<T>,
): Promise<T> {
  const hadTab = [...documents.open];
  const loaded = await Promise.all(
    files.map(async (file) => ({ ...file, document: await documents.load(file.path) })),
  );
  try {
    return await work(loaded);
  } finally {
    for (const { document } of loaded)
      if (!hadTab.includes(document) && !document.unsaved) documents.close(document);
  }
}
