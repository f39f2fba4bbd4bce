<script lang="ts">
  import { unifiedMergeView } from '@codemirror/merge';
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { reading } from './setup';

  interface Props {
    /** Decides the highlighting. */
    path: string;
    label: string;
    text: string;
    /** An older text, whose differences are shown in line. */
    original?: string;
  }

  let { path, label, text, original }: Props = $props();

  let parent: HTMLElement;

  $effect(() => {
    const comparison =
      original === undefined
        ? []
        : unifiedMergeView({
            original,
            mergeControls: false,
            highlightChanges: false,
            collapseUnchanged: { margin: 3 },
          });
    const extensions = [
      reading(path, label),
      EditorState.readOnly.of(true),
      EditorView.lineWrapping,
      comparison,
    ];
    const view = new EditorView({ parent, doc: text, extensions });
    return () => view.destroy();
  });
</script>

<div class="view" bind:this={parent}></div>

<style>
  .view {
    height: 100%;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-m);
  }
  .view:focus-within {
    border-color: var(--accent);
  }
</style>
