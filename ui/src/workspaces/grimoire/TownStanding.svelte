<!-- For a player of a script: the hands that are up, the votes that are needed and who is about to die. -->
<script lang="ts">
  import type { TableView } from '$api/generated';
  import { Icon } from '$lib/components';
  import { viewerCard } from '../table/datum';
  import { hasLabel } from './player-view';
  import { storyteller } from './storyteller.svelte';

  const { view }: { view: TableView } = $props();

  const doomed = $derived(view.seats.find((seat) => hasLabel(seat, 'AboutToDie')));
  const me = $derived(viewerCard(view));
</script>

{#if storyteller.town?.standing}
  <p class="standing" role="status">
    {#if doomed}<strong><Icon name="gibbet" size={16} /><bdi>{doomed.name}</bdi> is about to die</strong>{/if}
    <span>{storyteller.town.standing}</span>
    {#if me && !me.enabled}
      <span>
        <Icon name="ghost" size={16} />{hasLabel(me, 'VoteSpent')
          ? 'Your ghost vote is spent'
          : 'You have your ghost vote'}
      </span>
    {/if}
  </p>
{/if}

<style>
  .standing {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-3);
    order: -1;
  }
  strong,
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }
  strong {
    color: var(--bad);
  }
</style>
