<script lang="ts">
  import type { Grimoire } from '$api/generated';
  import { Button, Icon } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';
  import SidePicker from './SidePicker.svelte';

  const { game }: { game: Grimoire } = $props();
  const misled = $derived(game.seats.filter((seat) => seat.lacks_token || seat.believes));
  const travellers = $derived(game.seats.filter((seat) => storyteller.role(seat.role)?.team === 'Traveller'));
  const { people } = $derived(storyteller);
  const synced = $derived(game.seats.every((seat) => !seat.unsynced));
</script>

{#snippet heading(title: string, done: boolean)}
  <h3 class={{ done }}>
    <Icon
      name={done ? 'ui:circle-check' : 'ui:circle-alert'}
      size={16}
      label={done ? 'Done' : 'To do'}
    />{title}
  </h3>
{/snippet}

<div class="g-panel">
  <p class="g-small">The tokens are dealt. No player knows theirs until you sync.</p>
  {#if game.automation?.by_hand.length}
    <p class="g-small" dir="auto">
      <strong>Yours to resolve:</strong>
      {game.automation.by_hand.map(storyteller.roleName).join(', ')}. The night waits at their steps, and you
      confirm each death and name the winners.
    </p>
  {/if}
  {#if misled.length > 0}
    <section class="g-stack">
      {@render heading(
        'Believed characters',
        misled.every((seat) => !seat.lacks_token),
      )}
      {#each misled as seat (seat.id)}
        <p class="g-small">
          <bdi>{seat.name}</bdi> is the {storyteller.roleName(seat.role)}, and
          {seat.believes ? `is shown the ${storyteller.roleName(seat.believes)}` : 'must not see that token'}.
        </p>
        <Button onclick={() => storyteller.runOn('Mislead', seat.id)}>Choose {seat.name}’s token…</Button>
      {/each}
    </section>
  {/if}
  {#if travellers.length > 0}
    <section class="g-stack">
      {@render heading(
        'Travellers’ sides',
        travellers.every((seat) => seat.side !== 'Undecided'),
      )}
      {#each travellers as seat (seat.id)}<SidePicker {seat} label="Side of {seat.name}" />{/each}
    </section>
  {/if}
  {#if storyteller.can('ChooseBluffs')}
    <section class="g-stack">
      {@render heading('The Demon’s bluffs', game.bluffs.length > 0)}
      <Button onclick={() => storyteller.run('ChooseBluffs')}>Choose the bluffs…</Button>
    </section>
  {/if}
  <section class="g-stack">
    {@render heading('Tell the players', synced || people.length === 0)}
    {#if people.length === 0}
      <p class="g-small">The NPCs learn their characters when you begin the first night.</p>
    {:else if synced}
      <Button variant="primary" icon="ui:users" onclick={storyteller.passRound}>Pass the screen round</Button>
      <p class="g-small">Or turn it to one player. A cover follows every card.</p>
      <div class="g-row">
        {#each people as { id, name } (id)}
          <Button
            size="small"
            icon="ui:eye"
            aria-label="Show {name} their token"
            onclick={() => storyteller.show(id, 'part')}
          >
            {name}
          </Button>
        {/each}
      </div>
    {:else}
      <p class="g-small">
        “Sync Characters” gives each player their own token, and announces the travellers.
      </p>
    {/if}
  </section>
</div>

<style>
  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-m);
  }
  h3 :global(svg) {
    color: var(--warn);
  }
  .done :global(svg) {
    color: var(--good);
  }
</style>
