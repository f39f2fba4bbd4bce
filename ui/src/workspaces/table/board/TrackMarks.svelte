<script lang="ts">
  import type { Track } from '$api/generated';
  import Glyph from './Glyph.svelte';

  const { track }: { track: Track } = $props();
  const { value, places } = $derived(track);
  const next = $derived(places[value]);
</script>

<figure class="track" title={track.track.about} style:--colour={track.track.colour}>
  {#if places.length > 0}
    <ol aria-hidden="true">
      {#each places as caption, place (place)}
        <li class={{ reached: place < value, marked: caption }} title={caption}>
          {#if place < value && (track.track.icon ?? track.track.image)}
            <Glyph emblem={track.track} size={15} />
          {:else}{place + 1}{/if}
        </li>
      {/each}
    </ol>
  {:else}
    <span class="number"><Glyph emblem={track.track} size={16} initial={false} />{value}</span>
  {/if}
  <figcaption>
    {track.track.name}
    {#if places.length > 0}{value}/{places.length}{/if}{next ? ` · next: ${next}` : ''}
  </figcaption>
</figure>

<style>
  li,
  .number {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 23px;
    height: 23px;
    border: 1px solid color-mix(in srgb, var(--colour, var(--text-muted)) 75%, var(--text-muted));
    border-radius: 12px;
    color: var(--text-muted);
    font-size: 11px;
  }
  .marked {
    border-width: 3px;
    border-style: double;
  }
  .reached {
    background: color-mix(in srgb, var(--colour, #b07a2a) 70%, #1c120a);
    color: #fff;
    font-weight: 700;
  }
  .number {
    padding: 0 var(--space-2);
    color: var(--text);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
