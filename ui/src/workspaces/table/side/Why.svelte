<script lang="ts">
  import type { Explanation } from '$api/generated';
  import { Button } from '$lib/components';
  import Reason from '../npcs/Reason.svelte';
  import { table } from '../table.svelte';
  import Trace from '../Trace.svelte';

  const { explanation }: { explanation: Explanation } = $props();
  const { action, position, trace, reason } = $derived(explanation);
</script>

<div class="explanation" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
  <p>{action === null ? 'The game starts.' : `Action ${position}: ${action}.`}</p>
  {#if reason}<Reason {reason} />{/if}
  {#if trace.length > 0}<Trace frames={trace} />{:else if !reason}<p class="muted">
      No hook of the rules was involved.
    </p>{/if}
  {#if position > 0}
    <Button size="small" variant="ghost" onclick={() => table.send({ kind: 'seek', position: position - 1 })}>
      Rewind to just before
    </Button>
  {/if}
</div>

<style>
  .explanation {
    grid-column: 1 / -1;
    margin: var(--space-1) var(--space-2) var(--space-2) 0;
    padding: var(--space-2);
    border-radius: var(--radius-m);
    background: var(--surface-sunken);
    color: var(--text);
  }
  p {
    margin: 0;
  }
</style>
