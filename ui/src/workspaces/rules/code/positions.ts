import type { ChangeSpec, Text } from '@codemirror/state';
import type { TextEdit, TextPosition, TextRange } from '$api/generated';

/** A position past the end of its line or of the text is taken as that end. */
export function offsetOf(doc: Text, { line, character }: TextPosition): number {
  if (line >= doc.lines) return doc.length;
  const { from, to } = doc.line(line + 1);
  return Math.min(from + character, to);
}

export function positionOf(doc: Text, offset: number): TextPosition {
  const line = doc.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function spanOf(doc: Text, range: TextRange): { from: number; to: number } {
  return { from: offsetOf(doc, range.start), to: offsetOf(doc, range.end) };
}

export function changesOf(doc: Text, edits: TextEdit[]): ChangeSpec {
  return edits.map((edit) => ({ ...spanOf(doc, edit.range), insert: edit.text }));
}

/** A place whose line and column are counted from 1, as messages count them. */
export function lineRange(line: number, column = 1): TextRange {
  const start = { line: Math.max(0, line - 1), character: Math.max(0, column - 1) };
  return { start, end: start };
}
