<script lang="ts">
  import { quotedParts } from '../prose';

  let { text }: { text: string } = $props();
</script>

{#each quotedParts(text) as part, index (index)}{#if part.code}<code>
      {part.text}
    </code>{:else}{part.text}{/if}{/each}

<style>
  code {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--hover);
    color: var(--syntax-type);
    font-family: var(--font-mono);
    font-size: 0.92em;
  }
</style>
