<!-- The room between the seats. What does not fit shrinks a little before it scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { width, height, children }: { width: number; height: number; children: Snippet } = $props();

  const SMALLEST_SCALE = 0.8;
  let needed = $state(0);
</script>

<div class="middle">
  <div
    style:width="{Math.round(width)}px"
    style:scale={needed > height ? height / needed : undefined}
    style:--tallest="{height / SMALLEST_SCALE}px"
    bind:offsetHeight={needed}
  >
    {@render children()}
  </div>
</div>

<style>
  .middle {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
</style>
