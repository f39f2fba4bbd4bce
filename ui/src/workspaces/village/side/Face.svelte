<!-- A template's icon, on the dark ground that its colour was chosen for. -->
<script lang="ts">
  import type { WorldKind } from '$api/generated';
  import { Icon } from '$lib/components';
  import { PLAIN_COLOUR } from '../map/sprites';

  const { kind, size = 24 }: { kind?: WorldKind; size?: number } = $props();
</script>

<span
  style:color={kind?.colour ?? PLAIN_COLOUR}
  style:width="{size}px"
  style:height="{size}px"
  aria-hidden="true"
>
  {#if kind?.icon}<Icon name={kind.icon} size={size * 0.72} />{:else}{kind?.name.slice(0, 1)}{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    border-radius: 50%;
    background: #1d1512;
    font-weight: 700;
  }
</style>
