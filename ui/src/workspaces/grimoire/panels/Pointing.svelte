<!-- Players point at one another at the same time, where a character in play has them do so. -->
<script lang="ts">
  import type { Grimoire } from '$api/generated';
  import { Button, Select } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import { storyteller } from '../storyteller.svelte';

  const { game }: { game: Grimoire } = $props();
  const options = $derived([
    { value: null, label: 'Nobody yet', disabled: true },
    ...optionsByName(game.seats),
  ]);
  const standings = $derived(
    game.seats
      .map(({ id, name }) => ({
        name,
        fingers: game.pointing?.fingers.filter(([, at]) => at === id).length ?? 0,
      }))
      .filter(({ fingers }) => fingers > 0)
      .sort((a, b) => b.fingers - a.fingers),
  );
</script>

{#if game.pointing}
  <section class="g-stack">
    <h3 class="eyebrow">{game.pointing.title}</h3>
    {#each game.pointing.fingers as [seat, aim] (seat)}
      <Select
        label="{storyteller.seatName(seat)} points at"
        value={aim}
        {options}
        onchange={(at) => at !== null && storyteller.act({ kind: 'point', seat, at })}
      />
    {/each}
    <p class="g-small" role="status">
      {standings.map(({ name, fingers }) => `${name} ${fingers}`).join(' · ')}
    </p>
    <Button onclick={() => storyteller.act({ kind: 'end_pointing' })}>End the pointing</Button>
  </section>
{:else if storyteller.can('Point')}
  <Button icon="pointing" onclick={() => storyteller.chooseAndRun('Point', 'For whom do the players point?')}>
    Have players point…
  </Button>
{/if}
