<!-- What the designer should know about the session: reloads, failures, newer rules. -->
<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button, Prose } from '$lib/components';
  import { table } from './table.svelte';
  import Trace from './Trace.svelte';

  const { game }: { game: TableState } = $props();
  const problem = $derived(game.problems[0]);
</script>

<div class="notes" role="status">
  {#if game.note}
    {const { tone, title, text, trace, branch } = $derived(game.note)}
    <div class="note {tone}">
      <div class="head">
        <strong>{title}</strong>
        <Button
          size="small"
          variant="ghost"
          icon="ui:x"
          label="Dismiss"
          onclick={() => table.send({ kind: 'dismiss_note' })}
        />
      </div>
      <p><Prose {text} /></p>
      {#if trace.length > 0}<Trace frames={trace} />{/if}
      {#if branch !== null}
        <Button
          size="small"
          icon="ui:git-branch"
          onclick={() => table.send({ kind: 'switch_branch', branch })}
        >
          Go back to the old run
        </Button>
      {/if}
    </div>
  {:else if table.rulesDiffer}
    <div class="note">
      <p>This run has its own copy of the rules, and the mode has been edited since.</p>
      <Button size="small" onclick={table.useCurrentRules}>Replay under the current rules</Button>
    </div>
  {/if}
  {#if problem}
    <div class="note bad">
      <strong>A hook failed, so what it decides is hidden</strong>
      <p><Prose text={problem.message} /></p>
      <Trace
        frames={[
          { hook: problem.trace.at(-1)?.hook ?? 'the failure', file: problem.file, line: problem.line },
        ]}
      />
    </div>
  {/if}
</div>

<style>
  .notes {
    flex: none;
    max-height: 45vh;
    overflow-y: auto;
  }
  .note {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
    border-left: 3px solid var(--tone, var(--info));
    background: color-mix(in srgb, var(--tone, var(--info)) 10%, var(--surface));
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .good {
    --tone: var(--good);
  }
  .warn {
    --tone: var(--warn);
  }
  .bad {
    --tone: var(--bad);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
  }
  p {
    margin: 0;
  }
</style>
