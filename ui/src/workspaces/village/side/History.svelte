<!-- What the selected object has decided and met with, newest first. Each line opens its template. -->
<script lang="ts">
  import type { WorldEntry } from '$api/generated';
  import { Button } from '$lib/components';
  import { village } from '../village.svelte';
  import LineLink from './LineLink.svelte';

  const { entries }: { entries: WorldEntry[] } = $props();

  let opened = $state<number>();
</script>

<h3 class="eyebrow">History, newest first</h3>
<ol>
  {#each entries as { tick, times, kind, line, details }, index (index)}
    {const isOpen = $derived(opened === tick && details.length > 0)}
    <li class={kind}>
      <Button variant="ghost" size="small" title="Rewind to this tick" onclick={() => village.seek(tick)}>
        {tick}
      </Button>
      <span>
        <LineLink {line} />{#if times > 1}<span class="muted">&nbsp;×{times}</span>{/if}
      </span>
      {#if details.length > 0}
        <Button
          variant="ghost"
          size="small"
          aria-expanded={isOpen}
          onclick={() => (opened = isOpen ? undefined : tick)}
        >
          why?
        </Button>
      {/if}
      {#if isOpen}
        <ul class="muted">
          {#each details as detail, at (at)}<li><LineLink line={detail} /></li>{/each}
        </ul>
      {/if}
    </li>
  {:else}
    <li class="muted">Nothing has happened to it lately.</li>
  {/each}
</ol>

<style>
  ol > li:not(.muted) {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr) auto;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }

  .decision > span {
    font-weight: 600;
  }

  .failure > span {
    color: var(--bad);
  }

  ul {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }

  ul li {
    margin-left: var(--space-3);
    padding: 2px 0 2px var(--space-2);
    border-left: 2px solid var(--border-strong);
  }
</style>
