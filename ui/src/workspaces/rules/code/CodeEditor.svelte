<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Document } from '../document.svelte';

  let { document, focusRequests }: { document: Document; focusRequests: number } = $props();

  let parent: HTMLElement;

  $effect(() => {
    const shown = document;
    const view = untrack(
      () =>
        new EditorView({
          parent,
          state: shown.state,
          scrollTo: shown.scroll ?? undefined,
          dispatchTransactions: (transactions) => shown.apply(transactions),
        }),
    );
    // The element has left the page by the time that this effect is torn down, and reads as unscrolled then.
    view.scrollDOM.addEventListener('scroll', () => (shown.scroll = view.scrollSnapshot()), {
      passive: true,
    });
    shown.view = view;
    return () => {
      // A change of layout may have given the document its next editor already.
      if (shown.view === view) shown.view = null;
      view.destroy();
    };
  });

  $effect(() => {
    if (focusRequests > 0) untrack(() => document.view?.focus());
  });
</script>

<div class="editor" bind:this={parent}></div>

<style>
  .editor {
    flex: 1;
    overflow: hidden;
    min-height: 0;
  }
</style>
