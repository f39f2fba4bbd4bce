import { json } from '@codemirror/lang-json';
import { foldService, StreamLanguage } from '@codemirror/language';
import { toml } from '@codemirror/legacy-modes/mode/toml';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { holdsTemplates, kindOf } from '../paths';
import { fluent } from './fluent';
import { npc, w5logic } from './w5logic';

const indentOf = (line: string): number => line.search(/\S/);

/** Folds the lines that are indented deeper than this one. */
const foldByIndent = foldService.of(({ doc }, from, to) => {
  const first = doc.lineAt(from);
  const depth = indentOf(first.text);
  if (depth < 0) return null;
  let end = to;
  for (let number = first.number + 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    const indent = indentOf(line.text);
    if (indent > depth) end = line.to;
    else if (indent >= 0) break;
  }
  return end > to ? { from: to, to: end } : null;
});

export function languageFor(path: string): Extension {
  switch (kindOf(path)) {
    case 'rules':
      return [holdsTemplates(path) ? npc : w5logic, foldByIndent];
    case 'texts':
      return [fluent, foldByIndent, EditorView.lineWrapping];
    case 'manifest':
      return StreamLanguage.define(toml);
    case 'test':
      return json();
    default:
      return EditorView.lineWrapping;
  }
}
