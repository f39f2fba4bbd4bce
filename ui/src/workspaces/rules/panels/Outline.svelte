<script lang="ts">
  import { api } from '$api';
  import type { OutlineItem } from '$api/generated';
  import { askAfterPause } from '$lib/after-pause';
  import { kindOf } from '../paths';
  import type { Workbench } from '../workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const PAUSE_MS = 60;
  const active = $derived(bench.documents.active);
  let items: OutlineItem[] = $state.raw([]);

  $effect(() => {
    const text = active && kindOf(active.path) === 'rules' ? active.text : '';
    return askAfterPause(
      PAUSE_MS,
      () => api.rules.outline(text),
      (outline) => (items = outline),
    );
  });

  function holdsCursor({ range }: OutlineItem): boolean {
    const line = bench.cursor?.at.line ?? -1;
    return range.start.line <= line && line <= range.end.line;
  }
</script>

{#snippet row(item: OutlineItem, nested: boolean)}
  <li>
    <button
      class={['rules-row', { nested }]}
      aria-current={holdsCursor(item) && !item.children.some(holdsCursor)}
      onclick={() => active && bench.visit({ file: active.path, range: item.selection })}
    >
      <span class="rules-fill">{item.name}</span>
      {#if !nested}<span class="rules-aside">{item.kind}</span>{/if}
    </button>
  </li>
{/snippet}

{#if items.length === 0}
  <p class="rules-note">The characters, scenes and other parts of a rule file are listed here.</p>
{:else}
  <ul class="rules-list" aria-label="Outline">
    {#each items as item, index (index)}
      {@render row(item, false)}
      {#each item.children as child, childIndex (childIndex)}{@render row(child, true)}{/each}
    {/each}
  </ul>
{/if}

<style>
  .nested {
    min-height: 24px;
    padding-left: var(--space-5);
    color: var(--text-muted);
    font-family: var(--font-mono);
    font-size: var(--text-xs);
  }
</style>
