<script lang="ts">
  // As an image it would arrive after the first picture, and cost a second one.
  import drawing from '../../../icons/icon.svg?raw';

  const { size }: { size: number } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the app's own icon -->
<span style:width="{size}px" aria-hidden="true">{@html drawing}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    aspect-ratio: 1;
  }
</style>
