<script lang="ts">
  import type { GrimoireVote } from '$api/generated';
  import { Button, Select } from '$lib/components';
  import { takeLostFocus } from '$lib/focus';
  import { remembered } from '$lib/remembered.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { vote }: { vote: GrimoireVote } = $props();

  const SPEEDS = [0.5, 1, 2, 3, 5].map((value) => ({ value, label: `${value} s a seat` }));
  const seconds = remembered('grimoire.hand-seconds', 2);
  /** NPCs raise their own hands as the count reaches them. */
  const hasPeople = $derived(vote.hands.some(({ seat }) => !storyteller.isNpc(seat)));
  let going = $state(false);

  const title = $derived.by(() => {
    const [caller, nominee] = [storyteller.seatName(vote.caller), storyteller.seatName(vote.nominee)];
    if (vote.kind === 'Execution') return `${caller} nominates ${nominee}`;
    if (vote.kind === 'Overthrow') return `${caller} nominates the storyteller`;
    return vote.kind === 'Exile' ? `Exile ${nominee}?` : `${caller}’s poll`;
  });
  const pass = (): Promise<boolean> => storyteller.act({ kind: 'pass_hand' });

  // By way of its own signal, so that a raised hand does not set the clock back.
  const turn = $derived(vote.turn);
  $effect(() => {
    if (!going || turn === null || storyteller.isNpc(turn)) return;
    const clock = setTimeout(() => void pass().then((passed) => (going &&= passed)), seconds.value * 1000);
    return () => clearTimeout(clock);
  });
</script>

<h3 dir="auto" tabindex="-1" {@attach takeLostFocus}>{title}</h3>
<p class={['tally', { enough: vote.tally >= vote.needed }]} role="status">
  <strong>{vote.tally}</strong> for, {vote.needed} needed
</p>
<p class="g-small">
  {#if hasPeople}Click a seat to raise or lower its hand.<br />{/if}{#if turn !== null}The count is at
    <bdi>{storyteller.seatName(turn)}</bdi>.{/if}
</p>
{#if hasPeople}<div class="g-row">
    <Button
      size="small"
      icon={going ? 'ui:pause' : 'ui:play'}
      disabled={turn === null}
      onclick={() => (going = !going)}
    >
      {going ? 'Pause' : 'Go round'}
    </Button>
    <Button size="small" icon="ui:step-forward" label="Count the next seat" onclick={pass} />
    <Select label="Speed of the count" hideLabel options={SPEEDS} bind:value={seconds.value} />
  </div>{/if}
<div class="g-row">
  {#if hasPeople}<Button variant="primary" onclick={() => storyteller.act({ kind: 'count_hands' })}>
      Count the hands
    </Button>{/if}
  <Button variant="ghost" onclick={() => storyteller.run('Withdraw')}>Withdraw</Button>
</div>

<style>
  h3 {
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }
  .tally strong {
    font: 600 var(--text-xxl) / 1 var(--font-display);
  }
  .enough strong {
    color: var(--bad);
  }
  .g-row {
    justify-content: center;
  }
</style>
