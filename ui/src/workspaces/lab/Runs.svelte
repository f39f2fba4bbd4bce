<!-- The runs that are kept, those of the open mode first. -->
<script lang="ts">
  import type { LabRunSummary } from '$api/generated';
  import { Icon, Menu, Spinner } from '$lib/components';
  import { count } from '$lib/count';
  import { attempt } from '$lib/toasts.svelte';
  import { TONE_ICONS } from '$lib/tones';
  import { when } from '../home/when';
  import { lab } from './lab.svelte';

  const groups = $derived(
    [
      { title: 'This mode', runs: lab.runs.filter((run) => run.is_of_open_mode) },
      { title: 'Other modes', runs: lab.runs.filter((run) => !run.is_of_open_mode) },
    ].filter(({ runs }) => runs.length > 0),
  );

  function facts({ created, mode_name, is_of_open_mode, outline }: LabRunSummary): string {
    const findings = outline.findings > 0 && count(outline.findings, 'finding');
    return [!is_of_open_mode && mode_name, when(created, Date.now()), findings].filter(Boolean).join(' · ');
  }
</script>

{#each groups as { title, runs } (title)}
  <h3 class="eyebrow">{title}</h3>
  <ul aria-label="Runs of {title.toLowerCase()}">
    {#each runs as run (run.id)}
      {const { tone, headline } = $derived(run.outline)}
      <li class={{ shown: run.id === lab.shown?.summary.id }}>
        <button
          type="button"
          aria-current={run.id === lab.shown?.summary.id}
          onclick={() => attempt(() => lab.open(run.id))}
        >
          <span class="sign" style:color="var(--{tone})">
            {#if run.is_running}<Spinner />{:else}<Icon name={TONE_ICONS[tone]} size={16} />{/if}
          </span>
          <strong dir="auto">{run.name}</strong>
          <span class="lab-note">{run.is_running ? 'Running…' : headline}</span>
          <small>{facts(run)}</small>
        </button>
        <Menu label="Actions for {run.name}" size="small" items={lab.actions(run)} />
      </li>
    {/each}
  </ul>
{:else}
  <p class="lab-note">Every run is kept here, with the rules that it ran on. There is none yet.</p>
{/each}

<style>
  h3,
  p {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }

  ul {
    margin: 0;
    padding: 0 var(--space-1);
    list-style: none;
  }

  li {
    display: flex;
    align-items: flex-start;
    padding: var(--space-1) var(--space-1) var(--space-1) 0;
    border-radius: var(--radius-s);
  }

  li:hover {
    background: var(--hover);
  }

  li.shown {
    background: var(--accent-soft);
  }

  button {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-s);
    outline-offset: -2px;
    line-height: 1.35;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .sign {
    grid-row: span 3;
    padding-top: 1px;
  }

  strong {
    font-size: var(--text-s);
    font-weight: 600;
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-xs);
  }
</style>
