<script lang="ts">
  import { app } from '$app/app.svelte';
  import { findMode } from '$app/mode/opening';
  import { Button, Icon, Prose } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { nameOf } from '../paths';
  import type { Workbench } from '../workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const mode = $derived(app.mode);
  const problems = $derived(bench.review?.problems ?? []);
</script>

{#if mode?.unreadable}
  <p class="rules-note" role="alert">
    <Button size="small" icon="ui:folder-open" onclick={() => findMode(mode.origin)}>Find it…</Button>
    {mode.unreadable}
  </p>
{:else if problems.length === 0}
  <p class="rules-note">{bench.review ? 'No problems. The rules are checked as you type.' : 'Checking…'}</p>
{:else}
  <ul class="rules-list" aria-label="Problems">
    {#each problems as problem, index (index)}
      <li>
        <button class="rules-row" onclick={() => bench.visit(problem)}>
          <span
            class="rules-verdict"
            data-verdict={problem.severity}
            role="img"
            aria-label={problem.severity}
          >
            <Icon name={problem.severity === 'error' ? 'ui:circle-x' : 'ui:triangle-alert'} size={15} />
          </span>
          <span class="message">
            <Prose text={problem.message} />
            {#if problem.help}<span class="muted"><Prose text={problem.help} /></span>{/if}
            <span class="rules-aside" title={problem.file}>
              {nameOf(problem.file)}:{problem.range.start.line + 1}
            </span>
          </span>
        </button>
        {#each problem.fixes as fix (fix.title)}
          <Button size="small" icon="ui:wand-sparkles" onclick={() => attempt(() => bench.applyFix(fix))}>
            {fix.title.replaceAll('`', '')}
          </Button>
        {/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  [role='alert'] {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;
  }
  .message {
    flex: 1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .rules-aside {
    white-space: nowrap;
  }
</style>
