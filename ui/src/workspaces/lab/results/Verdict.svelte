<script lang="ts">
  import { api } from '$api';
  import type { LabRunView } from '$api/generated';
  import { Button, Icon, Prose } from '$lib/components';
  import { count } from '$lib/count';
  import { attempt } from '$lib/toasts.svelte';
  import { TONE_ICONS } from '$lib/tones';
  import { lab } from '../lab.svelte';

  const { run, onfindings }: { run: LabRunView; onfindings?: () => void } = $props();
  const { summary, plan } = $derived(run);
  const { verdict, notes } = $derived(run.presentation);
  const { findings } = $derived(summary.outline);
  const isIdle = $derived(lab.running === null);

  function compare(): Promise<void> {
    const study = { kind: 'compare', seating: plan.study.seating, settings: {} } as const;
    return lab.start({ ...plan, study }, { kind: 'run', id: summary.id });
  }
</script>

<div class="top">
  {#if run.failure}
    <p class="aside" role="alert">
      <Icon name="ui:circle-alert" size={16} /><span><Prose text={run.failure} /></span>
    </p>
  {:else if !summary.is_of_open_mode}
    <p class="aside">
      <Icon name="ui:info" size={16} /><span>This run is of {summary.mode_name}, which is not open.</span>
      <Button size="small" onclick={() => attempt(() => api.lab.openMode(summary.id))}>Open that mode</Button>
    </p>
  {:else if run.rules_differ}
    <p class="aside">
      <Icon name="ui:history" size={16} /><span>The mode has been edited since this run.</span>
      <Button size="small" icon="ui:git-compare" disabled={!isIdle} onclick={() => attempt(compare)}>
        See what that changed
      </Button>
      {#if plan.study.kind !== 'compare'}
        <Button size="small" disabled={!isIdle} onclick={() => attempt(() => lab.start(plan, null))}>
          Run again
        </Button>
      {/if}
    </p>
  {/if}
  <div class="verdict" style:--tone="var(--{verdict.tone})" style:--wash="var(--{verdict.tone}-soft)">
    <span class="sign"><Icon name={TONE_ICONS[verdict.tone]} size={24} /></span>
    <div class="words">
      <h2 aria-live="polite" aria-busy={summary.is_running}>
        {#if summary.is_running && run.played > 0}<span class="eyebrow">So far</span>{/if}
        {verdict.headline}
      </h2>
      {#each verdict.details as detail, index (index)}<p><Prose text={detail} /></p>{/each}
      {#if notes.length > 0}
        <details>
          <summary>{count(notes.length, 'note')} on what was left out</summary>
          {#each notes as note, index (index)}<p><Prose text={note} /></p>{/each}
        </details>
      {/if}
    </div>
    {#if findings > 0 && onfindings}
      <Button size="small" icon="ui:bug" onclick={onfindings}>
        {count(findings, 'finding')}
      </Button>
    {/if}
  </div>
</div>

<style>
  .top {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-1);
  }

  .aside {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--text-muted);
    font-size: var(--text-s);
  }

  .aside span {
    flex: 1;
  }

  [role='alert'] {
    color: var(--bad);
  }

  .verdict {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid color-mix(in srgb, var(--tone) 40%, transparent);
    border-radius: var(--radius-m);
    background: var(--wash);
  }

  .sign {
    color: var(--tone);
  }

  .words {
    display: grid;
    flex: 1;
    justify-items: start;
    gap: 2px;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 19px;
    margin-bottom: 2px;
  }

  h2 .eyebrow {
    margin-right: var(--space-1);
    color: var(--text-muted);
    vertical-align: middle;
  }

  details {
    color: var(--text-muted);
  }

  summary {
    cursor: pointer;
  }
</style>
