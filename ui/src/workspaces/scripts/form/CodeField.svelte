<script lang="ts">
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
  import { lintGutter, setDiagnostics } from '@codemirror/lint';
  import { drawSelection, EditorView, keymap, lineNumbers } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { CodeRemark } from '$api/generated';
  import { reading } from '../../rules/code/setup';

  interface Props {
    /** Decides the highlighting. */
    path: string;
    label: string;
    /** Read once. */
    text: string;
    remarks: CodeRemark[];
  }

  let { path, label, text = $bindable(), remarks }: Props = $props();

  let view = $state.raw<EditorView>();

  function edit(parent: HTMLElement): () => void {
    // Tab is left to the dialog, so that the keyboard can get out.
    const extensions = [
      reading(path, label),
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      indentOnInput(),
      indentUnit.of('    '),
      bracketMatching(),
      EditorView.lineWrapping,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && (text = state.doc.toString())),
    ];
    const made = new EditorView({ parent, doc: untrack(() => text), extensions });
    view = made;
    return () => made.destroy();
  }

  $effect(() => {
    if (!view) return;
    const { doc } = view.state;
    const diagnostics = remarks.map(({ line, message, isError }) => {
      const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
      return { from, to, message, severity: isError ? ('error' as const) : ('warning' as const) };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  });
</script>

<div class="field" {@attach edit}></div>

<style>
  .field {
    height: min(440px, 100vh - 460px);
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-m);
  }
  .field:focus-within {
    border-color: var(--accent);
  }
</style>
