<!-- A script's vote: the player's hand is up or down until the count has passed their seat. -->
<script lang="ts">
  import type { PhoneScene, Prompt, TownVote, VotingRef } from '$api/generated';
  import { Button } from '$lib/components';
  import { count } from '$lib/count';
  import { hasLabel, isHandMove } from '../workspaces/grimoire/player-view';
  import { viewerCard } from '../workspaces/table/datum';
  import { visit } from './visit.svelte';

  const { scene, hands, vote }: { scene: PhoneScene; hands: Prompt; vote: TownVote } = $props();

  const { seats, prompts } = $derived(scene.view);
  const me = $derived(viewerCard(scene.view));
  const isUp = $derived(me !== undefined && hasLabel(me, 'HandUp'));
  const ballot = $derived(hands.kind.kind === 'voting' ? hands.kind : null);
  const turn = $derived(seats.find(({ id }) => id === ballot?.turn));
  const raised = $derived(seats.filter((seat) => hasLabel(seat, 'HandUp')).length);
  const spendsGhostVote = $derived(['Execution', 'Overthrow'].includes(vote.kind) && me?.enabled === false);

  /** On their turn a player need not wait for the storyteller, and a game may have none. */
  function countMe(voting: VotingRef, voter: number): void {
    if (!visit.busy) void visit.act({ kind: 'vote', voting, voter, option: { kind: 'bool', value: isUp } });
  }
</script>

<section class="panel" aria-label="The vote">
  <h3 dir="auto">{hands.text ?? hands.title}</h3>
  <p role="status">
    {#if vote.needed === null}The vote is secret.
    {:else if vote.kind === 'Poll'}{count(raised, 'hand')} up.
    {:else}<strong>{count(raised, 'hand')} up</strong>, {count(vote.needed, 'vote')} needed.{/if}
    {#if turn}The count is at <bdi>{turn.id === me?.id ? 'you' : turn.name}</bdi>.{/if}
  </p>
  {#if me && prompts.some(isHandMove)}
    <Button
      size="large"
      icon="ui:hand"
      variant={isUp ? 'primary' : 'plain'}
      disabled={scene.paused}
      onclick={() => visit.busy || visit.act({ kind: 'use', action: 'MoveHand', actor: me.id, option: null })}
    >
      {isUp ? 'Lower my hand' : 'Raise my hand'}
    </Button>
    {#if ballot && hands.answer_as.length > 0}
      <Button onclick={() => countMe(ballot.voting, me.id)}>Count my hand {isUp ? 'up' : 'down'}</Button>
    {/if}
    {#if spendsGhostVote}<p class="muted">A raised hand spends your ghost vote.</p>{/if}
  {:else if me}
    <p class="muted">
      {#if spendsGhostVote && hasLabel(me, 'VoteSpent')}Your ghost vote is spent.
      {:else}You were counted with your hand {isUp ? 'up' : 'down'}.{/if}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    width: min(340px, 86vw);
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }
  p {
    font-size: var(--text-s);
  }
</style>
