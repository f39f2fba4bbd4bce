import { EditorState, type Extension } from '@codemirror/state';
import { api } from '$api';
import type { FileEdit, FileText, FileTree } from '$api/generated';
import { attempt } from '$lib/toasts.svelte';
import { Turns } from '$lib/turns';
import { changesOf } from './code/positions';
import { Document, type DiskText } from './document.svelte';
import { isWithin, kindOf } from './paths';

const DRAFT_DELAY_MS = 200;

/** The open files of one mode, kept in step with the disk and with the drafts that outlive a crash. */
export class Documents {
  tree: FileTree;
  open: Document[] = $state.raw([]);
  active: Document | null = $state.raw(null);

  /** Reads and writes run in turn, so that a read from before a save is never taken for an outside change. */
  readonly #turns = new Turns();
  #undrafted: Document[] = [];
  #draftTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    tree: FileTree,
    private readonly extensions: (path: string, editable: boolean) => Extension,
  ) {
    this.tree = $state.raw(tree);
  }

  get unsaved(): Document[] {
    return this.open.filter((document) => document.unsaved);
  }

  /** What the checker must read instead of the disk. */
  get buffers(): FileText[] {
    return this.unsaved.map(({ path, text }) => ({ path, text }));
  }

  find(path: string): Document | undefined {
    return this.open.find((document) => document.path === path);
  }

  /** Opens a tab, without bringing it to the front. */
  load(path: string): Promise<Document> {
    return this.#turns.take(async () => {
      const known = this.find(path);
      if (known) return known;
      const disk = await this.#read(path);
      return this.#add(path, disk ?? '', disk);
    });
  }

  /** Reopens what was unsaved when the mode was last open. */
  restoreDrafts(): Promise<Document[]> {
    return this.#turns.take(async () => {
      for (const draft of await api.rules.drafts(this.tree.mode)) {
        const disk = await this.#read(draft.file);
        const document = this.#add(
          draft.file,
          draft.text,
          disk === null && draft.base === '' ? null : draft.base,
        );
        document.meetDisk(disk);
        if (!document.unsaved) await api.rules.dropDraft(this.tree.mode, draft.file);
      }
      return this.unsaved;
    });
  }

  /** Brings the tree and every open file up to date with the disk. */
  refresh(): Promise<void> {
    return this.#turns.take(async () => {
      const tree = await api.rules.tree();
      if (tree?.mode !== this.tree.mode) return;
      this.tree = tree;
      for (const document of this.open) {
        const disk = await this.#read(document.path);
        if (disk === null && !document.unsaved && !this.has(document.path)) this.close(document);
        else document.meetDisk(disk);
      }
    });
  }

  /** Writes the text unless the disk holds something else than `over`, and says whether it did. */
  save(document: Document, over?: { disk: DiskText }): Promise<boolean> {
    return this.#turns.take(async () => {
      if (!document.unsaved) return true;
      const { path, text } = document;
      const outcome = await api.rules.save(this.tree.mode, path, text, over ? over.disk : document.base);
      if (outcome.kind === 'conflict') {
        document.meetDisk(outcome.disk);
        return false;
      }
      document.base = text;
      document.conflict = null;
      // The file is saved, whatever the database has to say.
      await attempt(() => this.#draft(document));
      return true;
    });
  }

  /** Applies edits across files, and gives the documents that they changed. */
  async edit(files: FileEdit[]): Promise<Document[]> {
    const loaded = await Promise.all(
      files.map(async (file) => ({ ...file, document: await this.load(file.file) })),
    );
    for (const { document, edits } of loaded) document.change(changesOf(document.state.doc, edits));
    return loaded.map(({ document }) => document);
  }

  useDiskVersion(document: Document): void {
    const disk = document.conflict?.disk ?? null;
    document.takeDisk(disk);
    if (disk === null) this.close(document);
  }

  /** Closes the tab and forgets its unsaved text. */
  close(document: Document): void {
    const index = this.open.indexOf(document);
    this.open = this.open.filter((other) => other !== document);
    if (this.active === document) this.active = this.open[index] ?? this.open.at(-1) ?? null;
    this.#scheduleDraft(document);
  }

  /** Renames a file or folder on disk. Its tabs follow, unsaved text included. */
  move(from: string, to: string): Promise<void> {
    return this.#turns.take(async () => {
      await api.rules.moveFile(this.tree.mode, from, to);
      for (const old of this.open.filter(({ path }) => isWithin(path, from))) {
        const moved = this.#add(to + old.path.slice(from.length), old.text, old.base);
        if (this.active === old) this.active = moved;
        this.close(old);
        await this.#draft(moved);
      }
    });
  }

  /** Stores the drafts that are still waiting for a pause in typing. */
  flushDrafts(): void {
    clearTimeout(this.#draftTimer);
    this.#draftTimer = undefined;
    for (const document of this.#undrafted.splice(0))
      void attempt(() => this.#turns.take(() => this.#draft(document)));
  }

  #scheduleDraft(document: Document): void {
    if (!document.editable) return;
    if (!this.#undrafted.includes(document)) this.#undrafted.push(document);
    this.#draftTimer ??= setTimeout(() => {
      this.flushDrafts();
    }, DRAFT_DELAY_MS);
  }

  async #draft({ path }: Document): Promise<void> {
    const current = this.find(path);
    const { mode } = this.tree;
    if (current?.unsaved)
      await api.rules.keepDraft({ mode, file: path, text: current.text, base: current.base ?? '' });
    else await api.rules.dropDraft(mode, path);
  }

  has(path: string): boolean {
    return this.tree.files.some((file) => file.path === path);
  }

  #read(path: string): Promise<DiskText> {
    return kindOf(path) === 'image' ? Promise.resolve(null) : api.rules.read(this.tree.mode, path);
  }

  #add(path: string, text: string, base: DiskText): Document {
    const library = this.tree.files.some((file) => file.path === path && file.library);
    const state = EditorState.create({
      doc: text,
      extensions: this.extensions(path, this.tree.editable && !library),
    });
    const document = new Document(path, state, base, (edited) => {
      this.#scheduleDraft(edited);
    });
    this.open = [...this.open, document];
    return document;
  }
}
