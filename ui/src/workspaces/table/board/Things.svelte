<!-- Piles of cards, tracks and labels that lie together: in the middle, or with one seat. -->
<script lang="ts">
  import type { Pile, TableReminder, Track } from '$api/generated';
  import { Badge } from '$lib/components';
  import PileOfCards from './PileOfCards.svelte';
  import TrackMarks from './TrackMarks.svelte';

  interface Props {
    piles: Pile[];
    tracks: Track[];
    reminders?: TableReminder[];
    cardWidth?: number;
  }
  const { piles, tracks, reminders = [], cardWidth = 32 }: Props = $props();

  // Rows first, so that the small stacks and tracks share a line.
  const ordered = $derived(
    piles.toSorted((a, b) => Number(b.places.length > 0) - Number(a.places.length > 0)),
  );
</script>

{#if piles.length + tracks.length + reminders.length > 0}
  <div class="things">
    {#each ordered as pile (pile.pile.id)}<PileOfCards {pile} {cardWidth} />{/each}
    {#each tracks as track (track.track.id)}<TrackMarks {track} />{/each}
    {#each reminders as { label, detail }, index (index)}
      <Badge>{label.name}{detail && ` (${detail})`}</Badge>
    {/each}
  </div>
{/if}

<style>
  .things {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
  }
  .things :global(figure) {
    display: grid;
    justify-items: center;
    gap: 2px;
    max-width: 100%;
    margin: 0;
  }
  .things :global(figcaption) {
    color: var(--text-muted);
    font-size: 11px;
    line-height: 1.2;
    white-space: nowrap;
  }
  .things :global(:is(ol, ul)) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
