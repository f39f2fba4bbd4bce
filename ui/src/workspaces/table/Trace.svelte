<!-- A chain of hooks, each of which opens its line. -->
<script lang="ts">
  import type { Frame } from '$api/generated';
  import { table } from './table.svelte';

  const { frames }: { frames: Frame[] } = $props();
</script>

<ol class="trace">
  {#each frames as frame, depth (depth)}
    <li>
      <button onclick={() => table.openLine(frame)} title="Open this line">
        <span>{frame.hook}</span>
        <span class="place">{frame.file}:{frame.line}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: var(--space-1) 0 0;
    padding: 0;
    border-left: 2px solid var(--border-strong);
    list-style: none;
  }
  button {
    display: grid;
    width: 100%;
    min-height: 24px;
    padding: 2px var(--space-2);
    border: 0;
    background: none;
    color: var(--text);
    font: var(--text-xs) / 1.4 var(--font-mono);
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  .place {
    color: var(--text-muted);
    text-decoration: underline;
  }
</style>
