<script lang="ts">
  import type { Pile } from '$api/generated';
  import { count } from '$lib/count';
  import Card from './Card.svelte';

  const { pile, cardWidth }: { pile: Pile; cardWidth: number } = $props();

  /** More face-up cards than this are stacked. */
  const MOST_FANNED = 4;
  const isRow = $derived(pile.places.length > 0);
  const fanned = $derived(!isRow && pile.cards !== null && pile.size > 0 && pile.size <= MOST_FANNED);
  const contents = $derived(pile.cards?.map(({ name }) => name).join(', ') || count(pile.size, 'card'));
  /** What the next card to be laid in a row brings about. */
  const next = $derived(pile.places[pile.size]);
</script>

<figure
  class="pile"
  title={isRow ? pile.pile.about : `${pile.pile.name}: ${contents}`}
  style:--width="{cardWidth}px"
  style:--colour={pile.pile.colour}
>
  {#if isRow}
    <ol>
      {#each { length: Math.max(pile.places.length, pile.size) }, place}
        {const caption = $derived(pile.places[place])}
        <li title={caption}>
          {#if place < pile.size}
            <Card card={pile.cards?.[place] ?? null} width={cardWidth} />
          {:else}
            <span class={['place', { marked: caption }]}>
              {place + 1}{#if caption}<span class="visually-hidden">: {caption}</span>{/if}
            </span>
          {/if}
        </li>
      {/each}
    </ol>
  {:else if fanned}
    <ol>
      {#each pile.cards ?? [] as card, index (index)}<li><Card {card} width={cardWidth} /></li>{/each}
    </ol>
  {:else}
    <div class={['stack', { deep: pile.size > 1 }]} role="img" aria-label={contents}>
      {#if pile.size > 0}
        <Card card={pile.cards?.[0] ?? null} width={cardWidth * 0.8} />
        <span class="size">{pile.size}</span>
      {:else}
        <span class="place"></span>
      {/if}
    </div>
  {/if}
  <figcaption>{pile.pile.name}{next ? ` · next: ${next}` : ''}</figcaption>
</figure>

<style>
  .place {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--width);
    height: calc(var(--width) * 1.3);
    border: 1px dashed color-mix(in srgb, var(--colour, var(--text-muted)) 75%, var(--text-muted));
    border-radius: 5px;
    background: color-mix(in srgb, var(--colour, transparent) 12%, transparent);
    color: var(--text-muted);
    font: var(--text-s) var(--font-display);
  }
  .marked::after {
    position: absolute;
    bottom: 4px;
    width: 5px;
    height: 5px;
    background: var(--accent);
    transform: rotate(45deg);
    content: '';
  }
  .stack {
    position: relative;
    border-radius: 5px;
  }
  .stack .place {
    width: calc(var(--width) * 0.8);
    height: calc(var(--width) * 1.04);
  }
  .deep {
    box-shadow:
      2px 1px 0 #7c6038,
      4px 2px 0 #56411f;
  }
  .size {
    position: absolute;
    top: -3px;
    right: -10px;
    min-width: 17px;
    border: 1px solid var(--border-strong);
    border-radius: 9px;
    background: var(--surface);
    font-size: 11px;
    font-weight: 700;
    line-height: 15px;
  }
</style>
