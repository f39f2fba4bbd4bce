<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { holdToasts } from './toast-layer.svelte';

  interface Props {
    open: boolean;
    title: string;
    width?: number;
    /** Without heading and padding; the title is then only its accessible name. */
    bare?: boolean;
    /** The user dismissed it. */
    onclose?: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  let { open = $bindable(), title, width = 460, bare = false, onclose, children, actions }: Props = $props();

  function dismiss(): void {
    open = false;
    onclose?.();
  }

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    const release = holdToasts(dialog);
    return () => {
      release();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

{#if open}
  <dialog aria-label={title} class={{ bare }} style:width="{width}px" onclose={dismiss} {@attach show}>
    {#if !bare}<h2 dir="auto">{title}</h2>{/if}
    <div class="body">{@render children()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
    <!-- Last, so that the content gets the first focus. -->
    {#if !bare}<div class="close">
        <Button variant="ghost" icon="ui:x" label="Close" onclick={dismiss} />
      </div>{/if}
  </dialog>
{/if}

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 64px);
    max-height: calc(100vh - 56px);
    padding: 0;
    overflow: visible;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow-2);
    color: var(--text);
    text-align: start;
    animation: appear var(--quick);
  }

  dialog::backdrop {
    background: var(--backdrop, rgb(8 5 4 / 60%));
  }

  h2 {
    padding: 20px 60px var(--space-2) var(--space-5);
    overflow-wrap: anywhere;
  }

  .body {
    min-height: 0;
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow: auto;
  }

  .bare {
    margin-top: 12vh;
  }

  .bare .body {
    padding: 0;
  }

  .actions {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--border);
  }

  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
  }
</style>
