<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { stepThrough } from '../keys';
  import Badge from './Badge.svelte';

  interface Props {
    tabs: readonly {
      id: Id;
      title: string;
      badge?: string | number | null;
      tone?: 'neutral' | 'accent' | 'good' | 'warn' | 'bad';
    }[];
    selected: Id;
    label: string;
    /** The selected tab's panel. */
    children?: Snippet;
  }

  let { tabs, selected = $bindable(), label, children }: Props = $props();
  const id = $props.id();

  function move(event: KeyboardEvent, from: number): void {
    const tab = tabs[stepThrough(event.key, from, tabs.length) ?? -1];
    if (!tab) return;
    event.preventDefault();
    selected = tab.id;
    document.getElementById(`${id}-${tab.id}`)?.focus();
  }
</script>

<div class={['tabs', { filling: children }]}>
  <div class="strip">
    <div role="tablist" aria-label={label}>
      {#each tabs as tab, index (tab.id)}
        <button
          type="button"
          role="tab"
          id="{id}-{tab.id}"
          aria-selected={tab.id === selected}
          aria-controls={children && id}
          tabindex={tab.id === selected ? 0 : -1}
          onclick={() => (selected = tab.id)}
          onkeydown={(event) => move(event, index)}
        >
          {tab.title}
          {#if tab.badge}<Badge tone={tab.tone}>{tab.badge}</Badge>{/if}
        </button>
      {/each}
    </div>
  </div>
  {#if children}
    <div {id} role="tabpanel" tabindex="0" aria-labelledby="{id}-{selected}">{@render children()}</div>
  {/if}
</div>

<style>
  .tabs {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .filling {
    flex: 1;
    height: 100%;
  }

  .strip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-2);
    box-shadow: inset 0 -1px var(--border);
  }

  [role='tablist'] {
    display: flex;
    flex: 1;
    overflow-x: auto;
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 36px;
    padding: 0 10px;
    outline-offset: -2px;
    color: var(--text-muted);
    font-size: var(--text-s);
    font-weight: 540;
    white-space: nowrap;
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }

  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }

  [role='tabpanel'] {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }
</style>
