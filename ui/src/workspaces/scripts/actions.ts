// What buttons, menus and the palette share.
import { api } from '$api';
import type { ScriptCharacter, ScriptEdit, ScriptImport, ScriptView } from '$api/generated';
import { askText } from '$lib/ask.svelte';
import { count } from '$lib/count';
import { toast } from '$lib/toasts.svelte';
import { desk, OWN } from './desk.svelte';
import { blankCharacter } from './form/draft';
import { forgetImages } from './images.svelte';
import { homebrewOf } from './members';

export async function showImport(arrival: ScriptImport | null): Promise<void> {
  forgetImages();
  if (arrival?.kind === 'script') {
    const { view, known } = arrival;
    desk.show(view);
    desk.tab = view.repairs.length + view.script.warnings.length > 0 ? 'remarks' : 'night';
    if (known) toast('That script was on your shelf already.');
  } else if (arrival?.kind === 'character') {
    desk.setOwn(await api.scripts.open(OWN));
    toast([`${arrival.name} is now in your library.`, ...arrival.notes].join(' '), { tone: 'success' });
  } else if (arrival) {
    await dataChanged();
    desk.dialog = { kind: 'data' };
  }
}

export async function importFile(): Promise<void> {
  await showImport(await api.scripts.chooseImport());
}

export async function dataChanged(): Promise<void> {
  await desk.readLibrary();
  await desk.refresh();
  desk.shelfRevision++;
}

export async function newScript(value = '', official: string[] = [], own: string[] = []): Promise<void> {
  const name = await askText({ title: 'New script', label: 'Name', value, action: 'Create' });
  if (name === null) return;
  const { id } = await api.scripts.create(name);
  desk.show(await api.scripts.add(id, official, own));
}

export async function duplicate(id: string): Promise<void> {
  desk.show(await api.scripts.duplicate(id));
}

export async function deleteScript(id: string, title: string): Promise<void> {
  await api.scripts.delete(id);
  if (desk.view?.id === id) desk.show();
  desk.shelfRevision++;
  toast(`Deleted “${title}”.`, { undo: () => restoreScript(id) });
}

export async function restoreScript(id: string): Promise<void> {
  await api.scripts.restore(id);
  desk.shelfRevision++;
}

/** A new character goes on the open script, or without one into the library. */
export function newCharacter(from: Partial<ScriptCharacter> = {}): void {
  const character = { ...blankCharacter(), ...from, id: '', official_id: null };
  desk.dialog = { kind: 'character', character, inLibrary: !desk.view || desk.view.id === OWN };
}

/** A variant of an automated official character starts with a copy of its rules. */
export async function newVariant(character: ScriptCharacter): Promise<void> {
  const { starters } = await api.builder.open(OWN, character);
  const official = starters.find((starter) => starter.character.id === character.official_id)?.rules;
  const automation = character.automation ?? official ?? null;
  newCharacter({ ...character, name: `${character.name} variant`, edition: '', automation });
}

export async function keepAllInLibrary(view: ScriptView): Promise<void> {
  const ids = homebrewOf(view).map(({ character }) => character.id);
  const edition = await askText({
    title: `Add ${count(ids.length, 'character')} to your library`,
    message: 'They are filed together as an edition, and can then go on any script.',
    label: 'Edition',
    value: view.title,
    action: 'Add',
  });
  if (edition === null) return;
  desk.setOwn(await api.scripts.keepInLibrary(view.id, ids, edition));
  toast(`Your library now has the edition “${edition}”.`, { tone: 'success' });
}

export async function editLibrary(edit: ScriptEdit, outcome: string): Promise<void> {
  desk.setOwn(await api.scripts.edit(OWN, [edit]));
  const edited = desk.own;
  async function undo(): Promise<void> {
    if (desk.own !== edited)
      throw new Error('Your library has changed since. Open “My characters” and undo there.');
    desk.setOwn(await api.scripts.undo(OWN));
  }
  toast(outcome, { undo });
}

/** Opens a dialog that needs no arguments. */
export function opener(
  kind: 'paste' | 'data' | 'details' | 'export' | 'print' | 'versions' | 'images',
): () => void {
  return () => void (desk.dialog = { kind });
}
