<!-- The ways to get one prompt answered by the people whom it waits for. -->
<script lang="ts">
  import type { Prompt } from '$api/generated';
  import { Button } from '$lib/components';
  import HandsDialog from './HandsDialog.svelte';
  import { screen, type Player } from './screen.svelte';
  import SeatCard from './SeatCard.svelte';

  const { prompt, people }: { prompt: Prompt; people: Player[] } = $props();

  const HAND = { card: SeatCard, purpose: 'prompt' } as const;
  const MOST_NAMED = 4;
  const ballot = $derived(prompt.kind.kind === 'voting' ? prompt.kind : null);
  const waiting = $derived.by(() => {
    // Picks that were begun still have to be confirmed.
    const seats = ballot ? (prompt.picks ? ballot.voters : ballot.waiting_for) : [prompt.owner];
    const awaited = people.filter(({ id }) => seats?.includes(id));
    const first = Math.max(
      0,
      awaited.findIndex(({ id }) => id === ballot?.turn),
    );
    return [...awaited.slice(first), ...awaited.slice(0, first)];
  });
  let counting = $state(false);
</script>

{#if waiting.length > 0 && !ballot?.held}
  <section aria-label="Waiting: {prompt.title}">
    <h3 class="eyebrow">Waiting: {prompt.title}</h3>
    {#if ballot && !prompt.picks && prompt.owner === null && waiting.length > 1}
      <Button
        variant={ballot.ballot === 'open' ? 'primary' : 'plain'}
        icon="ui:hand"
        onclick={() => (counting = true)}
      >
        Show of hands…
      </Button>
    {/if}
    {#if waiting.length > 1}
      <Button
        variant={ballot?.ballot === 'open' ? 'plain' : 'primary'}
        icon="ui:users"
        onclick={() => screen.passRound(HAND, waiting)}
      >
        Vote on cards
      </Button>
    {/if}
    {#each waiting.length <= MOST_NAMED ? waiting : [] as { id, name } (id)}
      <Button
        variant={waiting.length > 1 ? 'plain' : 'primary'}
        icon="ui:eye"
        onclick={() => screen.show(HAND, id)}
      >
        <span class="truncate">Turn the screen to {name}</span>
      </Button>
    {/each}
  </section>
  {#if counting && ballot}
    <HandsDialog {prompt} voting={ballot.voting} voters={waiting} onclose={() => (counting = false)} />
  {/if}
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  section > :global(.button) {
    max-width: 100%;
  }
  h3 {
    width: 100%;
  }
</style>
