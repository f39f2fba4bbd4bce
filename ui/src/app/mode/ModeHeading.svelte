<script lang="ts">
  import type { ModeCard } from '$api/generated';
  import { Token } from '$lib/components';
  import { factsOf, lookOf } from './card';

  const { card }: { card: ModeCard } = $props();

  const edition = $derived(
    [card.version && `Version ${card.version}`, card.author && `by ${card.author}`].filter(Boolean).join(' '),
  );
</script>

<div class="heading panel">
  <Token name={card.name} {...lookOf(card.look)} size={56} showName={false} />
  <div>
    <h3 dir="auto">{card.name}</h3>
    <p class="muted">{edition}</p>
    <p class="muted">{factsOf(card)}</p>
  </div>
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-bottom: var(--space-3);
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }

  p {
    font-size: var(--text-s);
  }
</style>
