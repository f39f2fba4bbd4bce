<script lang="ts">
  import type { LabRunView } from '$api/generated';
  import { Badge, Button, Icon, Prose } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { TONE_ICONS } from '$lib/tones';
  import { replay, saveScenario } from '../leads';
  import Source from './Source.svelte';

  const { run }: { run: LabRunView } = $props();
</script>

{#each run.presentation.findings as finding, index (index)}
  {const { title, tone, cause, advice, file, line, source } = $derived(finding)}
  <article class="lab-card finding" aria-label={title}>
    <div class="head">
      <span style:color="var(--{tone})"><Icon name={TONE_ICONS[tone]} /></span>
      <h3>{title}</h3>
      {#if finding.is_earlier}<Badge>Before the change</Badge>{/if}
      <span class="lab-note frequency">{finding.frequency}</span>
    </div>
    <p><Prose text={cause} /></p>
    {#if file && line && finding.is_earlier}
      <p class="lab-note">{file}, line {line}: <code>{source}</code></p>
    {:else if file && line}
      <Source {run} {file} {line} {source} />
    {/if}
    {#if advice}<p class="lab-note"><Prose text={advice} /></p>{/if}
    <div class="actions">
      <Button
        size="small"
        icon="ui:play"
        disabled={!finding.has_replay}
        onclick={() => attempt(() => replay(run, index))}
      >
        Watch the replay
      </Button>
      <Button
        size="small"
        variant="ghost"
        icon="ui:save"
        disabled={!finding.has_game}
        onclick={() => attempt(() => saveScenario(run, index))}
      >
        Save as a scenario
      </Button>
      {#if run.summary.is_running}
        <span class="lab-note">Its shortest game is picked when the run ends.</span>
      {:else if !finding.has_replay}
        <span class="lab-note">
          {finding.has_game ? 'It happens before the first move.' : 'No game was kept for it.'}
        </span>
      {/if}
    </div>
  </article>
{:else}
  <div class="lab-card">
    <h3>Nothing went wrong{run.summary.is_running ? ' so far' : ''}</h3>
    <p class="lab-note">
      The Lab looks for rule errors, games that stall or abort, endings with no winner or with two at once,
      secrets that show, and choices that NPCs can only make at random.
    </p>
  </div>
{/each}

<style>
  .finding {
    gap: var(--space-2);
  }

  .head,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .head > :first-child {
    display: flex;
  }

  .frequency {
    margin-left: auto;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
