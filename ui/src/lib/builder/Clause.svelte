<!-- A piece of a sentence that can be taken out again. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RemoveButton from './RemoveButton.svelte';

  const { label, onremove, children }: { label: string; onremove: () => void; children: Snippet } = $props();
</script>

<span class="clause">
  {@render children()}
  <RemoveButton {label} {onremove} />
</span>

<style>
  .clause {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    padding: 2px 0 2px 6px;
    border-radius: 8px;
    background: var(--hover);
  }
</style>
