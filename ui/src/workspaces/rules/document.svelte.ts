import { isolateHistory } from '@codemirror/commands';
import { diff } from '@codemirror/merge';
import type { ChangeSpec, EditorState, StateEffect, Transaction, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';

/** A file's text on disk, or null where there is no such file. */
export type DiskText = string | null;

/** One open file: its text in the editor, and what that text started from. */
export class Document {
  state: EditorState;
  /** The text on disk that the editor's text is based on. Saving replaces nothing else. */
  base: DiskText;
  /** What is on disk instead of `base`, while the user has yet to choose between the two versions. */
  conflict: { disk: DiskText } | null = $state.raw(null);
  text: string;
  /** The editor, while it shows this document. */
  view: EditorView | null = null;
  scroll: StateEffect<unknown> | null = null;

  constructor(
    readonly path: string,
    state: EditorState,
    base: DiskText,
    private readonly edited: (document: Document) => void,
  ) {
    this.state = $state.raw(state);
    this.base = $state(base);
    this.text = $state(state.doc.toString());
  }

  get unsaved(): boolean {
    return this.text !== (this.base ?? '') || this.conflict !== null;
  }

  get editable(): boolean {
    return !this.state.readOnly;
  }

  /** Takes transactions from the editor and from commands alike. */
  apply(transactions: readonly Transaction[]): void {
    this.view?.update(transactions);
    this.state = transactions.at(-1)?.state ?? this.state;
    if (!transactions.some((transaction) => transaction.docChanged)) return;
    this.text = this.state.doc.toString();
    this.edited(this);
  }

  dispatch(spec: TransactionSpec): void {
    this.apply([this.state.update(spec)]);
  }

  /** Makes changes that one Undo takes back. */
  change(changes: ChangeSpec): void {
    this.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Changes only what differs, so that the cursor and the scroll position stay. */
  replaceText(text: string): void {
    const differences = diff(this.text, text, { scanLimit: 2000 });
    this.change(
      differences.map(({ fromA, toA, fromB, toB }) => ({
        from: fromA,
        to: toA,
        insert: text.slice(fromB, toB),
      })),
    );
  }

  /** Follows the disk where nothing would be lost, and otherwise keeps both versions for the user to choose. */
  meetDisk(disk: DiskText): void {
    if (disk === this.base) this.conflict = null;
    else if (disk === this.text || !this.unsaved) this.takeDisk(disk);
    else if (this.conflict?.disk !== disk) this.conflict = { disk };
  }

  takeDisk(disk: DiskText): void {
    this.base = disk;
    this.conflict = null;
    this.replaceText(disk ?? '');
  }
}
