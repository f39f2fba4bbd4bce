<!-- A run's name, its progress, and what can be done with it. -->
<script lang="ts">
  import type { LabExportFormat, LabRunView } from '$api/generated';
  import { Button, Menu } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { lab } from '../lab.svelte';
  import { timeLeft } from './time-left';

  const { run }: { run: LabRunView } = $props();
  const { summary, plan, played, planned, seconds } = $derived(run);

  const FORMATS: [LabExportFormat, string][] = [
    ['html', 'A report with charts (HTML)…'],
    ['csv', 'For a spreadsheet (CSV)…'],
    ['json', 'For a program (JSON)…'],
  ];
  const done = $derived(Math.floor((100 * played) / Math.max(1, planned)));
  const more = $derived({
    title: 'Run with five times the games',
    icon: 'ui:refresh-cw',
    // A comparison's other rules are chosen in the set-up.
    disabled: lab.running !== null || !summary.is_of_open_mode || plan.study.kind === 'compare',
    run: () =>
      lab.start({ ...plan, games: 5 * plan.games, npc_games: plan.npc_games && 5 * plan.npc_games }, null),
  });
</script>

<header>
  <div class="words">
    <h2 class="truncate" dir="auto">
      {summary.is_of_open_mode ? '' : `${summary.mode_name}: `}{summary.name}
    </h2>
    <p class="truncate" title={run.presentation.method}>
      {planned > 0 ? run.presentation.method : 'No games yet'}
    </p>
  </div>
  {#if summary.is_running}
    <span class="lab-note left">{timeLeft(played, planned, seconds)}</span>
    <Button size="small" icon="ui:x" busy={lab.stopping} onclick={() => attempt(() => lab.stop())}>
      Stop
    </Button>
    <div role="progressbar" aria-label="Games played" aria-valuenow={done}><i style:width="{done}%"></i></div>
  {:else}
    <Menu
      label="Export"
      size="small"
      variant="plain"
      icon="ui:download"
      items={FORMATS.map(([format, title]) => ({ title, run: () => lab.export(summary, format) }))}
    >
      Export
    </Menu>
    <Menu label="Actions for this run" size="small" items={[more, ...lab.actions(summary)]} />
  {/if}
</header>

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-l);
  }

  p {
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }

  .left {
    white-space: nowrap;
  }

  [role='progressbar'] {
    position: absolute;
    inset: auto 0 -2px;
    z-index: 3;
    height: 3px;
    background: var(--accent-soft);
  }

  i {
    display: block;
    height: 100%;
    background: var(--accent);
    transition: width var(--quick);
  }
</style>
