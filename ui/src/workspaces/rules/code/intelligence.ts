import {
  autocompletion,
  snippet,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Diagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import type { Hover, Problem, QuickFix, Suggestion, Suggestions, TextPosition } from '$api/generated';
import { helpCard, sentence } from './help';
import { helpTooltip, pinnedHelp } from './pinned-help';
import { positionOf, spanOf } from './positions';

/** What the editor of one file asks the checker. */
export interface Assistant {
  complete(at: TextPosition): Promise<Suggestions>;
  hover(at: TextPosition): Promise<Hover | null>;
  goToDefinition(at: TextPosition): void;
}

function completionOf(item: Suggestion): Completion {
  const { help } = item;
  return {
    label: item.label,
    detail: item.detail,
    boost: -item.rank,
    apply: item.snippet === null ? undefined : snippet(item.snippet),
    info: help === null ? undefined : () => helpCard(help),
  };
}

export function intelligence(assistant: Assistant): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/[\w$@.]$|\| $|\b[a-z]+ $/)) return null;
    const { doc } = context.state;
    const { range, items, eager } = await assistant.complete(positionOf(doc, context.pos));
    const { from } = spanOf(doc, range);
    if (items.length === 0 || (from === context.pos && !context.explicit && !eager)) return null;
    return { from, options: items.map(completionOf), validFor: /^[$@]?\w*$/ };
  }

  async function hover({ state: { doc } }: EditorView, offset: number): Promise<Tooltip | null> {
    const found = await assistant.hover(positionOf(doc, offset));
    return found && helpTooltip(doc, found);
  }

  return [
    autocompletion({ override: [complete], icons: false, activateOnTypingDelay: 40 }),
    hoverTooltip(hover, { hideOnChange: true }),
    pinnedHelp,
    EditorView.clickAddsSelectionRange.of((event) => event.altKey),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const offset =
          event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
        if (offset !== null) assistant.goToDefinition(positionOf(view.state.doc, offset));
        return offset !== null;
      },
    }),
  ];
}

export function diagnosticOf(doc: Text, problem: Problem, fix: (fix: QuickFix) => void): Diagnostic {
  const message = problem.help === null ? problem.message : `${problem.message} ${problem.help}`;
  return {
    ...spanOf(doc, problem.range),
    severity: problem.severity,
    message,
    renderMessage: () => sentence(message, 'span'),
    actions: problem.fixes.map((quickFix) => ({
      name: quickFix.title.replaceAll('`', ''),
      apply: () => {
        fix(quickFix);
      },
    })),
  };
}
