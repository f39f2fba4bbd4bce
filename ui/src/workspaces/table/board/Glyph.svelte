<!-- An emblem's picture: its image, its icon, or failing both its initial. -->
<script lang="ts">
  import type { Emblem } from '$api/generated';
  import { Icon } from '$lib/components';
  import { initialOf } from '$lib/monogram';
  import { art } from './art.svelte';

  const { emblem, size, initial = true }: { emblem: Emblem; size: number; initial?: boolean } = $props();
  const image = $derived(art.url(emblem.image));
</script>

{#if image}
  <img src={image} alt="" width={size} height={size} />
{:else if emblem.icon}
  <Icon name={emblem.icon} {size} />
{:else if initial}
  <span aria-hidden="true" style:width="{size}px" style:font-size="{size * 0.8}px">
    {initialOf(emblem.name)}
  </span>
{/if}

<style>
  img {
    object-fit: contain;
  }
  span {
    font-family: var(--font-display);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
</style>
