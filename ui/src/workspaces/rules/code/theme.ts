import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--syntax-keyword)' },
  { tag: [tags.typeName, tags.atom], color: 'var(--syntax-type)' },
  { tag: tags.string, color: 'var(--syntax-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--syntax-number)' },
  { tag: tags.comment, color: 'var(--syntax-comment)' },
  { tag: tags.docComment, color: 'var(--syntax-comment)', fontStyle: 'italic' },
  { tag: [tags.function(tags.variableName), tags.propertyName], color: 'var(--syntax-function)' },
  { tag: tags.variableName, color: 'var(--syntax-variable)' },
  { tag: tags.standard(tags.variableName), color: 'var(--syntax-variable)', fontWeight: '600' },
  { tag: tags.punctuation, color: 'var(--text-muted)' },
]);

const tint = (token: string, percent: number): string =>
  `color-mix(in srgb, var(${token}) ${percent}%, transparent)`;

const underline = (token: string): Record<string, string> => ({
  backgroundImage: 'none',
  textDecorationLine: 'underline',
  textDecorationStyle: 'wavy',
  textDecorationColor: `var(${token})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

const control = {
  font: 'inherit',
  color: 'var(--text)',
  background: 'var(--surface-raised)',
  border: '1px solid var(--border-strong)',
  borderRadius: 'var(--radius-s)',
  padding: '2px 8px',
};

const surfaces = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)', backgroundColor: 'var(--surface-sunken)', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '1.65' },
  '.cm-content': { padding: 'var(--space-2) 0 var(--space-7)', outline: 'none', boxShadow: 'none' },
  '.cm-cursor, .cm-dropCursor': { borderLeft: '2px solid var(--accent)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: tint('--accent', 24),
  },
  '.cm-activeLine': { backgroundColor: tint('--text', 4) },
  '.cm-selectionMatch': { backgroundColor: tint('--accent', 12) },
  '.cm-searchMatch': { backgroundColor: tint('--info', 22) },
  '.cm-searchMatch-selected': { backgroundColor: tint('--accent', 32) },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--border-strong)' },
  '.cm-gutters': { backgroundColor: 'var(--surface-sunken)', color: 'var(--text-faint)', border: 'none' },
  '.cm-activeLineGutter': { backgroundColor: 'transparent', color: 'var(--text)' },
  '.cm-foldGutter span': { opacity: '0' },
  '.cm-gutters:hover .cm-foldGutter span': { opacity: '1' },
  '.cm-foldPlaceholder': { ...control, padding: '0 6px' },
  '.cm-gutter-lint': { width: '12px' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '7px 0 0 5px' },
  '.cm-lint-marker': { content: 'normal', width: '7px', height: '7px', borderRadius: '50%' },
  '.cm-lint-marker-error': { background: 'var(--bad)' },
  '.cm-lint-marker-warning': { background: 'var(--warn)', borderRadius: '1px' },
  '.cm-lintRange-error': underline('--bad'),
  '.cm-lintRange-warning': underline('--warn'),

  '.cm-tooltip': {
    color: 'var(--text)',
    backgroundColor: 'var(--surface-raised)',
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius-m)',
    boxShadow: 'var(--shadow-2)',
    fontFamily: 'var(--font-text)',
    maxWidth: '460px',
  },
  '.cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--border)' },
  '.cm-diagnostic': { padding: 'var(--space-2) var(--space-3)', borderLeft: 'none' },
  '.cm-diagnosticAction': { ...control, display: 'block', margin: 'var(--space-2) 0 0' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    fontFamily: 'var(--font-mono)',
    padding: '4px',
    maxHeight: '16em',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px', borderRadius: 'var(--radius-s)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-soft)', color: 'var(--text)' },
  '.cm-completionMatchedText': { textDecoration: 'none', color: 'var(--accent-strong)', fontWeight: '600' },
  '.cm-completionDetail': { color: 'var(--text-muted)', fontStyle: 'normal', marginLeft: '1.5em' },
  '.cm-tooltip.cm-completionInfo': { padding: '0', width: '280px' },
  '.cm-snippetField': { backgroundColor: tint('--info', 18) },
  '.cm-help': { padding: 'var(--space-2) var(--space-3)', display: 'grid', gap: 'var(--space-2)' },
  '.cm-help p': { margin: '0', lineHeight: '1.45' },
  '.cm-help code, .cm-diagnostic code': {
    fontFamily: 'var(--font-mono)',
    fontSize: '12px',
    fontVariantLigatures: 'none',
  },
  '.cm-help > code': { color: 'var(--syntax-function)', whiteSpace: 'pre-wrap' },
  '.cm-help ul': { margin: '0', padding: '0', listStyle: 'none', color: 'var(--syntax-variable)' },

  '.cm-panels': { backgroundColor: 'var(--surface)', color: 'var(--text)', fontFamily: 'var(--font-text)' },
  '.cm-panels-top': { borderBottom: '1px solid var(--border)' },
  '.cm-panels-bottom': { borderTop: '1px solid var(--border)' },
  '.cm-textfield, .cm-button': control,
  '.cm-panel.cm-search [name=close]': { color: 'var(--text-muted)', fontSize: '18px', width: '24px' },
  '.cm-collapsedLines.cm-collapsedLines': { background: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-collapsedLines:before, .cm-collapsedLines:after': { content: 'none' },
  '.cm-deletedChunk': { backgroundColor: 'var(--bad-soft)' },
  '&.cm-merge-b .cm-changedLine': { backgroundColor: 'var(--good-soft)' },
});

export const theme = [surfaces, syntaxHighlighting(colours)];
