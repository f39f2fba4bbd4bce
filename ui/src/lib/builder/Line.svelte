<!-- One sentence of a part, after the word that leads it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RemoveButton from './RemoveButton.svelte';

  interface Props {
    lead: string;
    label: string;
    onremove?: () => void;
    children: Snippet;
    tools?: Snippet;
  }

  const { lead, label, onremove, children, tools }: Props = $props();
</script>

<div class="line" role="group" aria-label={label}>
  <span class="eyebrow">{lead}</span>
  <div class="words">{@render children()}</div>
  <div class="tools">
    {@render tools?.()}
    {#if onremove}
      <RemoveButton {label} {onremove} />
    {/if}
  </div>
</div>

<style>
  .line {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
  .eyebrow {
    flex: 0 0 58px;
    line-height: 32px;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
    align-items: center;
    gap: 4px 5px;
    min-height: 32px;
    color: var(--text-muted);
    font-size: var(--text-s);
  }
  .tools {
    display: flex;
    align-items: center;
    height: 32px;
  }
</style>
