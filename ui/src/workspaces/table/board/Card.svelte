<!-- A playing card; its back if `card` is null. -->
<script lang="ts">
  import type { Emblem } from '$api/generated';
  import Glyph from './Glyph.svelte';

  const { card, width }: { card: Emblem | null; width: number } = $props();
  const named = $derived(width >= 48);
</script>

<span
  class={['card', { back: !card }]}
  title={card ? [card.name, card.about].filter(Boolean).join(': ') : undefined}
  style:width="{width}px"
  style:height="{Math.round(width * 1.3)}px"
  style:--colour={card?.colour}
>
  {#if card}
    <Glyph emblem={card} size={Math.round(width * 0.62)} />
    <span class={named ? 'name' : 'visually-hidden'}>{card.name}</span>
  {/if}
</span>

<style>
  /* Cards are printed things, so they look the same in both themes. */
  .card {
    --ink: color-mix(in srgb, var(--colour, #6b4a2b) 62%, #1c120a);
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--colour, #f1e4c8) 16%, #f1e4c8);
    box-shadow:
      inset 0 0 0 2px var(--colour, #a98955),
      0 1px 3px rgb(0 0 0 / 0.5);
    color: var(--ink);
  }
  .back {
    background:
      repeating-linear-gradient(45deg, rgb(226 178 96 / 0.2) 0 1px, transparent 1px 6px),
      repeating-linear-gradient(-45deg, rgb(226 178 96 / 0.2) 0 1px, transparent 1px 6px), #4a2420;
    box-shadow:
      inset 0 0 0 2px #a98955,
      0 1px 3px rgb(0 0 0 / 0.5);
  }
  .name {
    max-width: calc(100% - 6px);
    overflow: hidden;
    color: #24170d;
    font-size: 10.5px;
    font-weight: 700;
    line-height: 1.1;
    text-overflow: ellipsis;
  }
</style>
