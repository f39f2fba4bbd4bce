<!-- A player's token or night action, while the screen is turned to them. -->
<script lang="ts">
  import { api } from '$api';
  import type { GrimoireCard } from '$api/generated';
  import { Button } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import type { CardProps } from '../../room/screen.svelte';
  import { storyteller } from '../storyteller.svelte';
  import ActionCard from './ActionCard.svelte';
  import TokenCard from './TokenCard.svelte';

  const { seat, purpose, done }: CardProps = $props();

  /** What they learn comes on another card. An answer that came at once would tell them that they are healthy. */
  let hasChosen = false;
  let card = $state.raw<GrimoireCard>();
  $effect(() => {
    const asOf = storyteller.game;
    void attempt(() => api.grimoire.card(seat)).then((read) => {
      if (!read) done();
      else if (asOf === storyteller.game) {
        hasChosen ||= read.prompt !== null;
        card = hasChosen ? { ...read, learned: [], answered: true } : read;
      }
    });
  });

  function finish(): void {
    if (purpose === 'prompt' && storyteller.canOn('Dismiss', seat)) void storyteller.runOn('Dismiss', seat);
    done();
  }
</script>

{#if card}
  <p class="muted">For <bdi>{card.player}</bdi></p>
  {#if purpose === 'part'}<TokenCard {card} />{:else}<ActionCard {card} {seat} />{/if}
  {#if purpose === 'part' || !card.prompt}
    <Button variant="primary" size="large" onclick={finish}>Done</Button>
  {/if}
{/if}
