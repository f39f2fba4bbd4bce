<script lang="ts">
  import { api } from '$api';
  import type { TextGap } from '$api/generated';
  import { Button } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import type { Workbench } from '../workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const gaps = $derived(bench.review?.missing_texts ?? []);
  const editable = $derived(bench.documents.tree.editable);

  async function add(chosen: TextGap[]): Promise<void> {
    await attempt(async () => bench.applyFix(await api.rules.addTexts(bench.documents.buffers, chosen)));
  }
</script>

{#if gaps.length === 0}
  <p class="rules-note">Everything that players see has a text.</p>
{:else}
  <div class="rules-list">
    <div class="gap">
      <span class="rules-fill muted">Until these have a text, players see the name from the rules.</span>
      {#if editable}<Button size="small" onclick={() => add(gaps)}>Add all</Button>{/if}
    </div>
    <ul aria-label="Missing texts">
      {#each gaps as gap, index (index)}
        {const id = $derived(gap.attribute === null ? gap.id : `${gap.id}.${gap.attribute}`)}
        <li class="gap">
          <code>{id}</code>
          <span class="rules-fill muted">{gap.suggestion}</span>
          <span class="rules-aside">{gap.file}</span>
          {#if editable}
            <Button
              variant="ghost"
              size="small"
              icon="ui:plus"
              label="Add {id} to {gap.file}"
              onclick={() => add([gap])}
            />
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  .gap {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 28px;
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }
  code {
    font-family: var(--font-mono);
    font-size: var(--text-xs);
  }
</style>
