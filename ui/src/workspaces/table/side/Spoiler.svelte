<script lang="ts" module>
  /** The game in which the player has agreed to see secrets. */
  let agreedIn = $state<number | null>(null);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableState } from '$api/generated';
  import { Button } from '$lib/components';

  const { game, children }: { game: TableState; children: Snippet } = $props();
  const harmless = $derived(game.view.viewer.kind === 'game_master' || game.view.ending !== null);
</script>

{#if harmless || agreedIn === game.session}
  {@render children()}
{:else}
  <div class="spoiler" {@attach (node) => node.scrollIntoView({ block: 'nearest' })}>
    <p class="muted">This looks behind the scenes, and can give away who is who.</p>
    <Button size="small" onclick={() => (agreedIn = game.session)}>Show secrets</Button>
  </div>
{/if}

<style>
  .spoiler {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-2);
    justify-items: start;
    padding-block: var(--space-2);
  }
</style>
