<!-- The game master calls one choice after the other, and marks whose hands go up for it. -->
<script lang="ts">
  import type { Prompt, VotingRef } from '$api/generated';
  import { Button, Dialog } from '$lib/components';
  import { room } from './room.svelte';
  import type { Player } from './screen.svelte';

  interface Props {
    prompt: Prompt;
    voting: VotingRef;
    voters: Player[];
    onclose: () => void;
  }
  const { prompt, voting, voters, onclose }: Props = $props();

  let called = $state(0);
  /** By seat, the position of its choice. */
  const raised = $state<Record<number, number | undefined>>({});
  let busy = $state(false);
  const hands = $derived(
    voters.flatMap(({ id }) => {
      const option = prompt.choices[raised[id] ?? -1]?.value;
      return option ? { seat: id, option } : [];
    }),
  );
  const rest = $derived(voters.filter(({ id }) => raised[id] === undefined));

  async function enter(count: boolean): Promise<void> {
    busy = true;
    if (await room.send({ kind: 'show_of_hands', voting, hands, count })) onclose();
    busy = false;
  }
</script>

<Dialog open title="Show of hands: {prompt.title}" width={720} {onclose}>
  <div class="hands">
    {#if prompt.text}<p dir="auto">{prompt.text}</p>{/if}
    <h3 class="eyebrow">Call a choice</h3>
    <div class="row" role="group" aria-label="Choices">
      {#each prompt.choices as { label }, position (position)}
        {const votes = $derived(voters.filter(({ id }) => raised[id] === position).length)}
        <Button pressed={called === position} onclick={() => (called = position)}>
          <bdi class="truncate">{label}</bdi>
          {#if votes > 0}<span class="tally">{votes}</span>{/if}
        </Button>
      {/each}
    </div>
    <h3 class="eyebrow">Hands up for <bdi>{prompt.choices[called]?.label}</bdi></h3>
    <div class="voters" role="group" aria-label="Voters">
      {#each voters as { id, name } (id)}
        {const isUp = $derived(raised[id] === called)}
        <button aria-pressed={isUp} onclick={() => (raised[id] = isUp ? undefined : called)}>
          <strong class="truncate" dir="auto">{name}</strong>
          <span class="truncate" dir="auto">{prompt.choices[raised[id] ?? -1]?.label ?? 'No vote yet'}</span>
        </button>
      {/each}
    </div>
    <div>
      <Button
        size="small"
        disabled={rest.length === 0}
        onclick={() => rest.forEach(({ id }) => (raised[id] = called))}
      >
        All who have not voted
      </Button>
    </div>
  </div>
  {#snippet actions()}
    <span class="status muted" role="status">{hands.length} of {voters.length} have voted</span>
    {#if rest.length > 0}
      <Button disabled={busy} onclick={() => enter(true)}>Count; the rest abstain</Button>
    {/if}
    <Button variant="primary" disabled={busy || hands.length === 0} onclick={() => enter(false)}>
      Enter the votes
    </Button>
  {/snippet}
</Dialog>

<style>
  .hands {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    font-size: var(--text-m);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  bdi {
    max-width: 200px;
  }
  .tally {
    padding: 0 6px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .voters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(118px, 1fr));
    gap: var(--space-2);
  }
  .voters button {
    display: grid;
    padding: var(--space-2);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-m);
    background: var(--surface-raised);
    text-align: center;
  }
  .voters span {
    font-size: var(--text-s);
  }
  .voters [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .status {
    margin-right: auto;
  }
</style>
