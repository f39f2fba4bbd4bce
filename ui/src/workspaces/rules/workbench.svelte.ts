import { setDiagnostics } from '@codemirror/lint';
import { EditorSelection } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { api } from '$api';
import type {
  EditedLineup,
  FileTree,
  FormCharacter,
  Place,
  QuickFix,
  Review,
  TextPosition,
  TextRange,
} from '$api/generated';
import { attempt, toast } from '$lib/toasts.svelte';
import { diagnosticOf, intelligence } from './code/intelligence';
import { positionOf, spanOf } from './code/positions';
import { editing } from './code/setup';
import type { Document } from './document.svelte';
import { Documents } from './documents.svelte';
import { holdsTemplates } from './paths';
import { personalitiesIn } from './personality';

type OpenDialog =
  | { kind: 'character'; character: FormCharacter | null }
  | { kind: 'lineups'; lineups: EditedLineup[]; proposal?: string[] }
  | { kind: 'details' };

/** The Rules workspace's state for one open mode. */
export class Workbench {
  readonly documents: Documents;
  review: Review | null = $state.raw(null);
  references: { name: string; places: Place[] } | null = $state.raw(null);
  dialog: OpenDialog | null = $state.raw(null);
  /** Rises when the editor should take the keyboard. */
  focusRequests = $state(0);
  /** Where jumps to a definition started, newest last. */
  #trail: { file: string; range: TextRange }[] = [];
  #reviews = 0;

  constructor(tree: FileTree) {
    this.documents = new Documents(tree, (path, editable) => [
      editing(path, editable),
      intelligence({
        complete: (at) => api.rules.complete(this.documents.buffers, path, at),
        hover: (at) => api.rules.hover(this.documents.buffers, path, at),
        goToDefinition: (at) => void attempt(() => this.goToDefinition(path, at)),
      }),
    ]);
  }

  /** Reopens the unsaved text of last time, and these tabs, or else the mode's main file. */
  async restore(tabs: readonly string[]): Promise<void> {
    const { documents } = this;
    const drafts = (await attempt(() => documents.restoreDrafts())) ?? [];
    if (drafts.length > 0)
      toast(`Brought back your unsaved changes to ${drafts.map(({ path }) => path).join(', ')}.`);
    const { start } = documents.tree;
    const known = tabs.filter((path) => documents.has(path));
    const paths = known.length === 0 && start ? [start] : known;
    const opened = await Promise.all(paths.map((path) => attempt(() => documents.load(path))));
    documents.active ??= drafts[0] ?? opened[0] ?? null;
  }

  /** Opens the form for a new character, or for one that it wrote. */
  async openForm(character: FormCharacter | null = null): Promise<void> {
    await this.check();
    this.dialog = { kind: 'character', character };
  }

  async openLineups(proposal?: string[]): Promise<void> {
    await this.check();
    const lineups = await api.rules.lineups(this.documents.buffers);
    if (proposal && !lineups.some(({ size }) => size === proposal.length))
      throw new Error('The mode is not made for that many players. Change that in its details first.');
    this.dialog = { kind: 'lineups', lineups, proposal };
  }

  async openDetails(): Promise<void> {
    await this.check();
    this.dialog = { kind: 'details' };
  }

  readonly closeDialog = (): void => {
    this.dialog = null;
  };

  /** Those that the file in front declares. */
  get personalities(): string[] {
    const { active } = this.documents;
    return active && holdsTemplates(active.path) ? personalitiesIn(active.text) : [];
  }

  /** The file and position of the text cursor. */
  get cursor(): { file: string; at: TextPosition } | null {
    const { active } = this.documents;
    return (
      active && { file: active.path, at: positionOf(active.state.doc, active.state.selection.main.head) }
    );
  }

  /** Checks the mode with its unsaved text. A result that typing has overtaken is dropped. */
  async check(): Promise<void> {
    const turn = ++this.#reviews;
    const asked = this.documents.open.map((document) => ({ document, text: document.text }));
    const review = await api.rules.review(this.documents.buffers);
    if (turn !== this.#reviews || asked.some(({ document, text }) => document.text !== text)) return;
    this.review = review;
    for (const { document } of asked) this.#underline(document, review);
  }

  #underline(document: Document, review: Review): void {
    const { text, state } = document;
    const fix = (quickFix: QuickFix): void => {
      if (document.text === text) void attempt(() => this.applyFix(quickFix));
    };
    const problems = review.problems.filter(({ file }) => file === document.path);
    document.dispatch(
      setDiagnostics(
        state,
        problems.map((problem) => diagnosticOf(state.doc, problem, fix)),
      ),
    );
  }

  /** Brings a file to the front, with a range selected if one is given. */
  async show(file: string, range?: TextRange): Promise<void> {
    const document = await this.documents.load(file);
    this.documents.active = document;
    this.focusRequests += 1;
    if (!range) return;
    const { from, to } = spanOf(document.state.doc, range);
    const scroll = EditorView.scrollIntoView(from, { y: 'center' });
    document.scroll = scroll;
    document.dispatch({ selection: EditorSelection.range(to, from), effects: scroll });
  }

  /** For lists whose rows open a place. */
  readonly visit = ({ file, range }: { file: string; range?: TextRange }): void => {
    void attempt(() => this.show(file, range));
  };

  async goToDefinition(file: string, at: TextPosition): Promise<void> {
    const place = await api.rules.definition(this.documents.buffers, file, at);
    if (!place) {
      toast('Nothing in the rules defines this.');
      return;
    }
    this.#trail.push({ file, range: { start: at, end: at } });
    await this.show(place.file, place.range);
  }

  goBack(): void {
    const place = this.#trail.pop();
    if (place) this.visit(place);
  }

  /** A fix to a file that had no unsaved text is saved at once, unless the user is working in that file. */
  async applyFix({ edits, reveal }: QuickFix): Promise<void> {
    const keepUnsaved = [this.documents.active, ...this.documents.unsaved];
    for (const document of await this.documents.edit(edits)) {
      if (!keepUnsaved.includes(document)) await this.documents.save(document);
    }
    const [first] = edits;
    if (first) await this.show(first.file, reveal ?? undefined);
  }

  /** Saves these documents, and shows the first that could not be saved. */
  async save(documents: Document[]): Promise<boolean> {
    const saved = await Promise.all(documents.map((document) => this.documents.save(document)));
    const refused = documents.find((document, index) => !saved[index] && document.conflict);
    if (!refused) return true;
    await this.show(refused.path);
    toast(`${refused.path} was not saved. Choose which version to keep.`, { tone: 'error' });
    return false;
  }
}
