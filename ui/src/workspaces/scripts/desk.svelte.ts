import { api } from '$api';
import type { CharacterLibrary, ScriptCharacter, ScriptEdit, ScriptView } from '$api/generated';
import { monogramsOfCast } from '$lib/monogram';
import { remembered } from '$lib/remembered.svelte';
import { attempt, toast } from '$lib/toasts.svelte';
import { Turns } from '$lib/turns';

/** The id under which the user's own characters are kept. */
export const OWN = 'own';

type Dialog =
  | { kind: 'paste' | 'data' | 'details' | 'export' | 'print' | 'versions' | 'images' }
  | { kind: 'links'; ids: string[] }
  | { kind: 'rules'; character: ScriptCharacter; nameInRules: string; rules: [string, string] }
  | { kind: 'jinx'; pair?: [string, string] }
  | { kind: 'character'; character: ScriptCharacter; inLibrary: boolean };

/** The open script and the characters that can go on it. */
class Desk {
  view = $state.raw<ScriptView>();
  own = $state.raw<ScriptView>();
  library = $state.raw<CharacterLibrary>({ official: [], automated: [], jinxes: [], sheets: [[], []] });
  dialog = $state.raw<Dialog>();
  tab = $state<'night' | 'jinxes' | 'remarks' | 'rules'>('night');
  /** The shelf is about to go, and a click that began on it would be lost or meant for the script. */
  isOpening = $state(false);
  /** The character that was saved last, until its row has been shown. */
  justSaved = $state<string>();
  /** Counts changes to the list of scripts. */
  shelfRevision = $state(0);

  readonly monograms = $derived(
    monogramsOfCast(
      this.view?.script.members.map(({ character }) => ({ name: character.name, icon: character.glyph })) ??
        [],
    ),
  );

  readonly #last = remembered('scripts.open', '');
  /** Changes that wait follow a base script to its copy through this. */
  #opened = { id: '' };
  readonly #turns = new Turns();

  async start(): Promise<void> {
    await this.readLibrary();
    // A script that has gone since is simply not reopened.
    if (this.#last.value) this.show(await api.scripts.open(this.#last.value).catch(() => undefined));
  }

  async readLibrary(): Promise<void> {
    this.library = await api.scripts.library();
    this.own = await attempt(() => api.scripts.open(OWN));
  }

  async open(id: string): Promise<void> {
    this.isOpening = true;
    this.show(await api.scripts.open(id).finally(() => (this.isOpening = false)));
  }

  /** Without a script, the shelf. */
  show(view?: ScriptView): void {
    this.#opened = { id: view?.id ?? '' };
    this.#last.value = this.#opened.id;
    this.view = view;
  }

  /** Runs a command on the open script, after those before it. */
  change(work: (id: string) => Promise<ScriptView>): Promise<ScriptView> {
    const opened = this.#opened;
    return this.#turns.take(async () => {
      const view = await work(opened.id);
      if (view.id !== opened.id) toast('The base script stays as it is; you are changing your own copy.');
      opened.id = view.id;
      if (view.id === OWN) this.own = view;
      if (opened === this.#opened) {
        this.view = view;
        if (this.#last.value !== view.id) this.#last.value = view.id;
      }
      return view;
    });
  }

  edit(...edits: ScriptEdit[]): Promise<ScriptView> {
    return this.change((id) => api.scripts.edit(id, edits));
  }

  refresh(): Promise<unknown> {
    return this.view ? this.change(api.scripts.open) : Promise.resolve();
  }

  /** Takes note of a change to the user's own characters. */
  setOwn(view: ScriptView): void {
    this.own = view;
    if (this.view?.id === OWN) this.view = view;
  }

  official(id: string | null | undefined): ScriptCharacter | undefined {
    return this.library.official.find((character) => character.id === id);
  }

  closeDialog = (): void => {
    this.dialog = undefined;
  };
}

export const desk = new Desk();
