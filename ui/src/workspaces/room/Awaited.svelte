<!-- The ways to get prompts answered by the people whom they wait for: one of the table, or each seat's own. -->
<script lang="ts">
  import type { Prompt } from '$api/generated';
  import { Button } from '$lib/components';
  import { PROMPT } from './cards';
  import HandsDialog from './HandsDialog.svelte';
  import { screen, type Player } from './screen.svelte';

  const { prompts, people }: { prompts: Prompt[]; people: Player[] } = $props();

  const MOST_NAMED = 4;

  function waitsFor({ kind, owner, picks }: Prompt, seat: number): boolean {
    if (kind.kind !== 'voting') return owner === seat;
    // Picks that were begun still have to be confirmed.
    return !kind.held && ((picks ? kind.voters : kind.waiting_for)?.includes(seat) ?? false);
  }

  const prompt = $derived(prompts.length === 1 ? prompts[0] : undefined);
  const ballot = $derived(prompt?.kind.kind === 'voting' ? prompt.kind : null);
  const waiting = $derived.by(() => {
    const awaited = people.filter(({ id }) => prompts.some((open) => waitsFor(open, id)));
    const first = Math.max(
      0,
      awaited.findIndex(({ id }) => id === ballot?.turn),
    );
    return [...awaited.slice(first), ...awaited.slice(0, first)];
  });
  const byHands = $derived(ballot !== null && !prompt?.picks && prompt?.owner === null);
  const isOpen = $derived(byHands && ballot?.ballot === 'open' && waiting.length > 1);
  let counting = $state(false);
</script>

{#if waiting.length > 0}
  <section>
    <h3 class="eyebrow">Waiting: {prompt?.title ?? `${waiting.length} players`}</h3>
    {#if byHands}
      <Button variant={isOpen ? 'primary' : 'plain'} icon="ui:hand" onclick={() => (counting = true)}>
        Show of hands…
      </Button>
    {/if}
    {#if waiting.length > 1}
      <Button
        variant={isOpen ? 'plain' : 'primary'}
        icon="ui:users"
        onclick={() => screen.passRound(PROMPT, waiting)}
      >
        Ask each in secret
      </Button>
    {/if}
    {#each waiting.length <= MOST_NAMED ? waiting : [] as { id, name } (id)}
      <Button
        variant={waiting.length > 1 ? 'plain' : 'primary'}
        icon="ui:eye"
        onclick={() => screen.show(PROMPT, id)}
      >
        <span class="truncate">Turn the screen to {name}</span>
      </Button>
    {/each}
  </section>
  {#if counting && prompt && ballot}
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
