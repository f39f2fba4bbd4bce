<!-- What the players of a watched game believe. Selecting one on the map shows that one. -->
<script lang="ts">
  import Minds from '../../table/npcs/Minds.svelte';
  import Spoiler from '../../table/side/Spoiler.svelte';
  import { table } from '../../table/table.svelte';

  const { seat, isPast }: { seat: number | null; isPast: boolean } = $props();

  table.connect();
  let chosenSeat = $derived(seat);
</script>

{#if isPast}
  <p class="muted">
    The map is rewound, but the game is not. Go to the latest tick to see the beliefs, or rewind the game at
    the Table.
  </p>
{:else if table.state}
  <div><Spoiler game={table.state}><Minds game={table.state} bind:chosenSeat /></Spoiler></div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  div :global(:is(p, dl, dd)) {
    margin: 0;
  }
</style>
