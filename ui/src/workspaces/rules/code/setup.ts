import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, foldGutter, foldKeymap, indentOnInput, indentUnit } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { kindOf } from '../paths';
import { languageFor } from './languages';
import { theme } from './theme';
import { unrunLines } from './unrun';

/** Shows the text of a file. `tabindex` lets the keyboard reach and scroll one that cannot be edited. */
export function reading(path: string, label: string): Extension {
  return [
    theme,
    languageFor(path),
    highlightSpecialChars(),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

export function editing(path: string, editable: boolean): Extension {
  return [
    reading(path, `Text of ${path}`),
    EditorState.readOnly.of(!editable),
    EditorState.allowMultipleSelections.of(true),
    indentUnit.of(kindOf(path) === 'test' ? '  ' : '    '),
    unrunLines,
    lintGutter(),
    lineNumbers(),
    foldGutter(),
    history(),
    drawSelection(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSelectionMatches(),
    search({ top: true }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...foldKeymap,
      indentWithTab,
    ]),
  ];
}
