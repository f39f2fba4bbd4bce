import { StreamLanguage, type StringStream } from '@codemirror/language';

const words = (list: string): Set<string> => new Set(list.split(' '));

const RESERVED = words(
  'abstract mode character win phase scene label voting option sequence event string int bool ' +
    'after before func target step spawn notify with if else let for',
);

/** Keywords only where they could not be a name: `record(..)` is a call and `side = ..` a field. */
const CONTEXTUAL = words(
  'extend const setting team side card pile track counter notice action size minimum maximum exact ask record ballot choose by ' +
    'maybe type all each multi_each now open sealed secret hidden game_master',
);

const OF_TEMPLATES = words(
  'template personality extend property state memory need grows comes every up to at affinity provides meets by ' +
    'taken decision last drop when pick from where best do behaviour on icon colour nobody object seat',
);

interface State {
  depth: number;
  inComment: boolean;
  previous: string;
}

function blockComment(stream: StringStream, state: State): string {
  state.inComment = !stream.match(/^.*?\*\//);
  if (state.inComment) stream.skipToEnd();
  return 'comment';
}

function word(stream: StringStream, previous: string, contextual: Set<string>): string {
  const text = stream.current();
  if (previous === 'func' || previous === 'step') return 'variableName.function.definition';
  if (text === 'true' || text === 'false') return 'bool';
  if (RESERVED.has(text)) return 'keyword';
  if (/^[A-Z]/.test(text)) return 'typeName';
  if (stream.match('(', false)) return 'variableName.function';
  const isField = previous === '.' || stream.match(/^\s*=(?!=)/, false);
  return contextual.has(text) && !isField ? 'keyword' : 'propertyName';
}

function token(stream: StringStream, state: State, contextual: Set<string>): string {
  if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return 'string';
  if (stream.match(/^\d+/)) return 'number';
  if (stream.match(/^\$\w*/)) return 'variableName';
  if (stream.match(/^@\w*/)) return 'variableName.standard';
  if (stream.match(/^#(?:if|else|end)\b/)) return 'keyword';
  if (stream.match(/^[A-Za-z_]\w*/)) return word(stream, state.previous, contextual);
  const symbol = stream.next();
  if (symbol === '{' || symbol === '(') state.depth += 1;
  if (symbol === '}' || symbol === ')') state.depth = Math.max(0, state.depth - 1);
  return 'punctuation';
}

/** Colours and indents rules. Everything that needs their meaning comes from the checker. */
const language = (name: string, contextual: Set<string>): StreamLanguage<State> =>
  StreamLanguage.define<State>({
    name,
    startState: () => ({ depth: 0, inComment: false, previous: '' }),
    token(stream, state) {
      if (state.inComment || stream.match('/*')) return blockComment(stream, state);
      if (stream.eatSpace()) return null;
      if (stream.match(/^\/\/\/.*/)) return 'docComment';
      if (stream.match(/^\/\/.*/)) return 'comment';
      const style = token(stream, state, contextual);
      state.previous = stream.current();
      return style;
    },
    indent: (state, after, context) =>
      state.inComment ? null : Math.max(0, state.depth - (/^[})]/.test(after) ? 1 : 0)) * context.unit,
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      closeBrackets: { brackets: ['(', '{', '"'] },
      indentOnInput: /^\s*[})]$/,
      wordChars: '$@',
    },
  });

export const w5logic = language('w5logic', CONTEXTUAL);
export const npc = language('npc', OF_TEMPLATES);
