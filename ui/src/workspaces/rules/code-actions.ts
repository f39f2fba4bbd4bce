import { api } from '$api';
import type { Problem } from '$api/generated';
import { askText } from '$lib/ask.svelte';
import { count } from '$lib/count';
import { toast } from '$lib/toasts.svelte';
import { helpTooltip, pinHelp } from './code/pinned-help';
import { changesOf, offsetOf } from './code/positions';
import type { Document } from './document.svelte';
import { rewrite } from './rewrite';
import type { Workbench } from './workbench.svelte';

/** What hovering shows, for the keyboard. */
export async function explain({ cursor, documents }: Workbench): Promise<void> {
  const { active } = documents;
  if (!active || !cursor) return;
  const { doc } = active.state;
  const found = await api.rules.hover(documents.buffers, cursor.file, cursor.at);
  active.view?.focus();
  if (!found) toast('Put the cursor on a name or a keyword to have it explained.');
  else if (active.state.doc === doc) active.dispatch({ effects: pinHelp.of(helpTooltip(doc, found)) });
}

/** Finds the references to the name at the cursor, and says whether there was a name. */
export async function findReferences(bench: Workbench): Promise<boolean> {
  if (!bench.cursor) return false;
  const found = await api.rules.references(bench.documents.buffers, bench.cursor.file, bench.cursor.at);
  if (found) bench.references = found;
  else toast('Put the cursor on a name to find where it is used.');
  return found !== null;
}

/** Renames in every file and saves them together, so that the mode on disk is never half renamed. */
export async function renameSymbol(bench: Workbench): Promise<void> {
  const { cursor, documents } = bench;
  if (!cursor) return;
  const old = await api.rules.renameable(documents.buffers, cursor.file, cursor.at);
  const name = await askText({ title: `Rename ${old}`, label: 'New name', value: old, action: 'Rename' });
  bench.focusRequests += 1;
  if (name === null || name === old) return;
  const files = await api.rules.rename(documents.buffers, cursor.file, cursor.at, name);
  const changes = files.map(({ file, edits }) => ({
    path: file,
    change: (document: Document) => document.change(changesOf(document.state.doc, edits)),
  }));
  const undo = await rewrite(bench, changes);
  if (undo) toast(`Renamed ${old} to ${name} in ${count(files.length, 'file')}.`, { undo });
}

export async function formatFile({ documents: { active } }: Workbench): Promise<void> {
  if (!active) return;
  const { text } = active;
  const formatted = await api.rules.format(text);
  if (active.text === text) active.replaceText(formatted);
}

function problemsOfActiveFile({ review, documents }: Workbench): Problem[] {
  return review?.problems.filter(({ file }) => file === documents.active?.path) ?? [];
}

/** Applies the first fix of the problem at the cursor, or else of another one on its line. */
export async function quickFix(bench: Workbench): Promise<void> {
  await bench.check();
  const at = bench.cursor?.at;
  const onLine = problemsOfActiveFile(bench).filter(
    ({ range, fixes }) => range.start.line === at?.line && fixes.length > 0,
  );
  const problem = onLine.findLast(({ range }) => range.start.character <= (at?.character ?? 0)) ?? onLine[0];
  const fix = problem?.fixes[0];
  if (fix) await bench.applyFix(fix);
  else toast('There is no quick fix for this line.');
}

export function nextProblem(bench: Workbench): void {
  const state = bench.documents.active?.state;
  const here = problemsOfActiveFile(bench);
  const all = bench.review?.problems ?? [];
  const last = here.at(-1);
  const next =
    here.find(({ range }) => state && offsetOf(state.doc, range.start) > state.selection.main.head) ??
    all[last ? (all.indexOf(last) + 1) % all.length : 0];
  if (next) bench.visit(next);
}
