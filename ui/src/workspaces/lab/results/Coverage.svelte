<script lang="ts">
  import type { LabRunView, LabUnrun } from '$api/generated';
  import { count } from '$lib/count';
  import Source from './Source.svelte';

  const { run, coverage }: { run: LabRunView; coverage: LabUnrun } = $props();
  const MOST_UNFOLDED = 12;
  const files = $derived([...new Set(coverage.passages.map(({ file }) => file))]);
</script>

<div class="lab-card">
  <h3>{coverage.summary}</h3>
  <div class="meter" aria-hidden="true"><i style:width="{100 * coverage.ran}%"></i></div>
  {#if files.length > 0}
    <p class="lab-note">
      What is listed below never ran, and is striped in the editor. It may belong to a character or a setting
      that this run left out, be very rare, or be impossible to reach.
    </p>
  {/if}
</div>
{#each files as file (file)}
  {const passages = $derived(coverage.passages.filter((passage) => passage.file === file))}
  <details class="panel" open={coverage.passages.length <= MOST_UNFOLDED}>
    <summary><strong>{file}</strong> <span class="muted">{count(passages.length, 'passage')}</span></summary>
    <div class="passages">
      {#each passages as { line, hook, source }, index (index)}
        <Source {run} {file} {line} {source} label={hook} />
      {/each}
    </div>
  </details>
{/each}

<style>
  .meter {
    height: 12px;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: 6px;
    background: repeating-linear-gradient(135deg, var(--border-strong) 0 2px, transparent 2px 6px);
  }

  i {
    display: block;
    height: 100%;
    background: var(--good);
  }

  details + details {
    margin-top: calc(-1 * var(--space-2));
  }

  summary {
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-s);
    cursor: pointer;
  }

  strong {
    margin-right: var(--space-2);
    font-weight: 600;
  }

  .passages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
