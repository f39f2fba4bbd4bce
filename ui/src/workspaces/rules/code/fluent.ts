import { StreamLanguage, type StringStream } from '@codemirror/language';

interface State {
  /** For each open `{`, whether its `->` was passed, after which variants hold plain text again. */
  open: boolean[];
}

function lineStart(stream: StringStream, state: State): string | undefined {
  if (stream.sol()) {
    if (stream.match(/^#.*/)) return 'comment';
    if (stream.match(/^-?[A-Za-z][\w-]*(?=\s*=)/)) {
      state.open = [];
      return 'typeName';
    }
  }
  if (stream.string.slice(0, stream.pos).trim() !== '') return undefined;
  if (stream.match(/^\.[A-Za-z][\w-]*(?=\s*=)/)) return 'variableName.function';
  return state.open.length > 0 && stream.match(/^\*?\[[^\]]*\]/) ? 'keyword' : undefined;
}

function expression(stream: StringStream, state: State): string | null {
  if (stream.match('->')) {
    state.open = [...state.open.slice(0, -1), true];
    return 'punctuation';
  }
  if (stream.match(/^\$[\w-]*/)) return 'variableName';
  if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return 'string';
  if (stream.match(/^\d+/)) return 'number';
  if (stream.match(/^-?[A-Za-z][\w.-]*/)) return 'typeName';
  stream.next();
  return null;
}

/** Colours the Fluent files that hold a mode's texts. */
export const fluent = StreamLanguage.define<State>({
  name: 'fluent',
  startState: () => ({ open: [] }),
  token(stream, state) {
    if (stream.eatSpace()) return null;
    const leading = lineStart(stream, state);
    if (leading) return leading;
    if (stream.eat('{')) {
      state.open = [...state.open, false];
      return 'punctuation';
    }
    if (stream.eat('}')) {
      state.open = state.open.slice(0, -1);
      return 'punctuation';
    }
    if (state.open.at(-1) === false) return expression(stream, state);
    stream.eatWhile(/[^{}]/);
    return null;
  },
  languageData: { commentTokens: { line: '#' }, closeBrackets: { brackets: ['{'] }, wordChars: '-' },
});
