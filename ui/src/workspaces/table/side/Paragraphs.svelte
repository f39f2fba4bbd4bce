<!-- A mode's account of its rules. -->
<script lang="ts">
  import type { Paragraph } from '$api/generated';

  const { paragraphs }: { paragraphs: Paragraph[] } = $props();
</script>

{#each paragraphs as { kind, text }, index (index)}
  {#if kind === 'heading'}
    <h3 class="eyebrow" dir="auto">{text}</h3>
  {:else}
    <p class={kind} dir="auto">{text}</p>
  {/if}
{/each}

<style>
  p {
    line-height: 1.45;
  }
  .item {
    display: list-item;
    margin-inline-start: var(--space-4);
  }
</style>
