<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Fields one below the other, or in `columns` of these widths. */
  const { columns = 'minmax(0, 1fr)', children }: { columns?: string; children: Snippet } = $props();
</script>

<div style:grid-template-columns={columns}>{@render children()}</div>

<style>
  div {
    display: grid;
    gap: var(--space-3);
    align-content: start;
    align-items: start;
  }
</style>
