<!-- Words about a template's line. A click opens that line, if its mode is the open one. -->
<script lang="ts">
  import type { WorldLine } from '$api/generated';
  import { quotedParts } from '$lib/prose';
  import { village } from '../village.svelte';

  const { line }: { line: WorldLine } = $props();
</script>

{#snippet words()}
  {#each quotedParts(line.text) as { text, code }, index (index)}{#if code}<code>
        {text}
      </code>{:else}{text}{/if}{/each}
{/snippet}

{#if line.file && village.state?.follows_open_mode}
  <button type="button" title="Open {line.file}, line {line.line}" onclick={() => village.open(line)}>
    {@render words()}
  </button>
{:else}
  <span title={line.file && `${line.file}, line ${line.line}`}>{@render words()}</span>
{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    color: var(--accent-strong);
    text-decoration: underline;
  }

  code {
    padding: 0;
    background: none;
    font-size: var(--text-xs);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }
</style>
