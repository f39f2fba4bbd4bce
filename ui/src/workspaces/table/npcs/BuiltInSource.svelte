<!-- A line of a built-in personality, which is in no mode and so cannot open in the editor. -->
<script lang="ts">
  import { Dialog } from '$lib/components';

  interface Props {
    file: string;
    line: number;
    source: string;
    onclose: () => void;
  }
  const { file, line, source, onclose }: Props = $props();

  function reveal(marked: HTMLElement): void {
    // The dialog opens after its content is there.
    requestAnimationFrame(() => marked.scrollIntoView({ block: 'center', inline: 'start' }));
  }
</script>

<Dialog open title={file} width={900} {onclose}>
  <p class="muted">
    This file is built in. To change the decision, add a .npc file to your mode that extends or replaces the
    personality.
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ol tabindex="0" aria-label="Source">
    {#each source.split('\n') as text, index (index)}
      {#if index + 1 === line}
        <li aria-current="true" {@attach reveal}>{text}</li>
      {:else}
        <li class={{ muted: text.trimStart().startsWith('//') }}>{text}</li>
      {/if}
    {/each}
  </ol>
</Dialog>

<style>
  p {
    margin: 0 0 var(--space-3);
    font-size: var(--text-s);
  }
  ol {
    max-height: 55vh;
    margin: 0;
    padding: var(--space-2) var(--space-2) var(--space-2) 52px;
    overflow: auto;
    border-radius: var(--radius-m);
    background: var(--surface-sunken);
    font: var(--text-xs) / 1.5 var(--font-mono);
    white-space: pre-wrap;
  }
  li::marker {
    color: var(--text-muted);
  }
  [aria-current] {
    background: var(--accent-soft);
    font-weight: 700;
  }
</style>
