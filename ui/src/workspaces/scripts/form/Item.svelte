<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button } from '$lib/components';
  import Stack from '../parts/Stack.svelte';

  /** One of a list in the form, with the button that removes it. */
  const { label, onremove, children }: { label: string; onremove: () => void; children: Snippet } = $props();
</script>

<div class="panel" role="group" aria-label={label}>
  <Stack>{@render children()}</Stack>
  <Button variant="ghost" size="small" icon="ui:trash" label="Remove {label}" onclick={onremove} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-2) var(--space-3) var(--space-3);
    background: var(--bg);
  }
</style>
