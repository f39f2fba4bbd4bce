import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type { Hover } from '$api/generated';
import { helpCard } from './help';
import { spanOf } from './positions';

export function helpTooltip(doc: Text, { range, help }: Hover): Tooltip {
  const { from, to } = spanOf(doc, range);
  return { pos: from, end: to, above: true, create: () => ({ dom: helpCard(help) }) };
}

export const pinHelp = StateEffect.define<Tooltip | null>();

const pinned = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(pinHelp)) return effect.value;
    return docChanged || selection ? null : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

/**
 * Help that stays until the cursor moves. CodeMirror's own hover is dropped by any change of focus or
 * move of the mouse while its text is on the way, as happens when a menu closes.
 */
export const pinnedHelp: Extension = [
  pinned,
  keymap.of([
    {
      key: 'Escape',
      run(view) {
        if (!view.state.field(pinned)) return false;
        view.dispatch({ effects: pinHelp.of(null) });
        return true;
      },
    },
  ]),
];
