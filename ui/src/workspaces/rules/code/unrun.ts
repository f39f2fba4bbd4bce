import { StateEffect, StateField, type Extension, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

type Span = readonly [from: number, to: number];

export const shadeUnrun = StateEffect.define<readonly Span[]>();

const look = { class: 'cm-unrun', attributes: { title: 'This never ran in the Lab.' } };
const [wholeLine, partOfLine] = [Decoration.line(look), Decoration.mark(look)];

/** A line that also holds something which did run, such as a condition, is shaded only in part. */
function* shades(doc: Text, [from, to]: Span): Generator<Range<Decoration>> {
  for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
    const line = doc.line(number);
    const [start, end] = [Math.max(from, line.from), Math.min(to, line.to)];
    const outside = doc.sliceString(line.from, start) + doc.sliceString(end, line.to);
    if (outside.trim() === '') yield wholeLine.range(line.from);
    else if (start < end) yield partOfLine.range(start, end);
  }
}

const shaded = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    for (const effect of effects) {
      if (!effect.is(shadeUnrun)) continue;
      return Decoration.set(
        effect.value.flatMap((span) => [...shades(newDoc, span)]),
        true,
      );
    }
    return docChanged ? Decoration.none : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const unrunLines: Extension = [
  shaded,
  EditorView.theme({
    '.cm-unrun': {
      backgroundImage: 'repeating-linear-gradient(135deg, var(--warn-soft) 0 4px, transparent 4px 8px)',
    },
    '.cm-line.cm-unrun': { boxShadow: 'inset 3px 0 var(--warn)' },
  }),
];
