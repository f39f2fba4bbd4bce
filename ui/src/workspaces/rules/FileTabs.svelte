<script lang="ts">
  import { Icon } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import type { Document } from './document.svelte';
  import { closeTab } from './file-actions';
  import { folderOf, iconOf, nameOf } from './paths';
  import type { Workbench } from './workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const documents = $derived(bench.documents);
  let list: HTMLElement;
  let width = $state(0);

  const close = (document: Document): void => void attempt(() => closeTab(bench, document));
  const hasNamesake = ({ path }: Document): boolean =>
    documents.open.some((other) => other.path !== path && nameOf(other.path) === nameOf(path));

  $effect(() => {
    if (documents.active && width > 0)
      list.querySelector('.active')?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  });
</script>

<ul
  aria-label="Open files"
  bind:this={list}
  bind:clientWidth={width}
  onwheel={(event) => (list.scrollLeft += event.deltaY)}
>
  {#each documents.open as document (document)}
    {const active = $derived(document === documents.active)}
    <li class={{ active }}>
      <button
        class="name"
        aria-current={active}
        title={document.path}
        onclick={() => bench.visit({ file: document.path })}
        onauxclick={(event) => event.button === 1 && close(document)}
      >
        <Icon name={document.conflict ? 'ui:triangle-alert' : iconOf(document.path)} size={14} />
        {nameOf(document.path)}
        {#if hasNamesake(document)}<span class="rules-aside">{folderOf(document.path)}</span>{/if}
        {#if document.unsaved}<span class="rules-unsaved" role="img" aria-label="not saved"></span>{/if}
      </button>
      <button class="close" aria-label="Close {document.path}" onclick={() => close(document)}>
        <Icon name="ui:x" size={13} />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    min-width: 0;
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  li {
    display: flex;
    flex: none;
    align-items: center;
    padding-right: var(--space-1);
    border-right: 1px solid var(--border);
    color: var(--text-muted);
  }
  .active {
    background: var(--surface-sunken);
    box-shadow: inset 0 2px var(--accent);
    color: var(--text);
  }
  button {
    display: flex;
    align-items: center;
    border: none;
    background: none;
    color: inherit;
    font: inherit;
    font-size: var(--text-s);
    cursor: pointer;
    outline-offset: -2px;
  }
  .name {
    gap: 6px;
    height: 36px;
    padding: 0 var(--space-1) 0 var(--space-3);
    white-space: nowrap;
  }
  .close {
    justify-content: center;
    width: 24px;
    height: 24px;
    padding: 0;
    border-radius: var(--radius-s);
    color: var(--text-muted);
  }
  .close:hover {
    background: var(--hover);
  }
</style>
