<!-- The open mode and its state, always in sight. -->
<script lang="ts">
  import { api } from '$api';
  import type { ModeState, TestRun } from '$api/generated';
  import { Badge, Button, Menu, Token } from '$lib/components';
  import { count } from '$lib/count';
  import { app } from '../app.svelte';
  import { commands } from '../commands.svelte';
  import { describe } from '../shortcuts';
  import { lookOf, pathOf, scriptOf } from './card';

  const { mode }: { mode: ModeState } = $props();

  const RELOAD_SHOWN_MS = 3000;
  const ITEMS = [
    { id: 'game.set-up', title: 'Set up a game…', icon: 'ui:users' },
    { id: 'mode.copy', title: 'Make my own copy…', icon: 'ui:copy' },
    { id: 'mode.export', title: 'Export as a package…', icon: 'ui:package' },
    { id: 'mode.rulebook', title: 'Export the rulebook…', icon: 'ui:book-open' },
    { id: 'mode.close', title: 'Close', icon: 'ui:x' },
  ].map(({ id, ...item }) => ({ ...item, run: () => commands.run(id) }));

  let tests = $state.raw<TestRun>();
  let reloaded = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const results = $derived(tests?.revision === mode.revision ? tests.results : []);
  const failing = $derived(results.filter(({ failures }) => failures.length > 0).length);

  // Asked for and not awaited as an event, which may have passed before this bar was drawn.
  $effect(() => {
    const { revision } = mode;
    api.modes.tests().then((run) => run.revision === revision && (tests = run), console.error);
  });

  $effect(() =>
    api.modes.onChanged(({ reason }) => {
      clearTimeout(timer);
      reloaded = reason === 'reloaded';
      timer = setTimeout(() => (reloaded = false), RELOAD_SHOWN_MS);
    }),
  );
</script>

<Token name={mode.name} {...lookOf(mode.card.look)} size={28} showName={false} />
<h1 class="truncate" dir="auto" title={pathOf(mode.origin)}>{mode.name}</h1>
<Menu label="More for this mode" icon="ui:chevron-down" size="small" items={ITEMS} />
<div role="status" aria-label="State of the mode">
  <button type="button" title="Show the problems" onclick={() => app.send({ to: 'rules', kind: 'problems' })}>
    {#if mode.unreadable}
      <Badge tone="bad" icon="ui:circle-x" title={mode.unreadable}>Cannot be read</Badge>
    {:else if mode.errors > 0}
      <Badge tone="bad" icon="ui:circle-x">{count(mode.errors, 'error')}</Badge>
    {:else if mode.warnings > 0}
      <Badge tone="warn" icon="ui:triangle-alert">{count(mode.warnings, 'warning')}</Badge>
    {:else}
      <Badge tone="good" icon="ui:check">Checked</Badge>
    {/if}
  </button>
  {#if results.length > 0}
    <button type="button" title="Show the tests" onclick={() => app.send({ to: 'rules', kind: 'tests' })}>
      {#if failing > 0}
        <Badge tone="bad" icon="ui:flask-conical">{count(failing, 'test fails', 'tests fail')}</Badge>
      {:else}
        <Badge icon="ui:flask-conical">{count(results.length, 'test passes', 'tests pass')}</Badge>
      {/if}
    </button>
  {/if}
  {#if !mode.editable && scriptOf(mode.origin) === undefined}<Badge
      icon="ui:lock"
      title="Make your own copy to change it"
    >
      Read-only
    </Badge>{/if}
  {#if mode.stale}
    <span class="muted truncate">Games run on the last good rules</span>
  {:else if reloaded}
    <Badge tone="info" icon="ui:refresh-cw">Reloaded</Badge>
  {/if}
</div>
{#if mode.card.is_world}
  <Button
    variant="ghost"
    size="small"
    icon="ui:play"
    onclick={() => app.send({ to: 'village', kind: 'start' })}
  >
    Run afresh
  </Button>
{:else}
  <Button
    variant="ghost"
    size="small"
    icon="ui:play"
    title="Play against NPCs ({describe('F5')})"
    disabled={!mode.playable}
    onclick={() => commands.run('game.quick')}
  >
    Quick game
  </Button>
{/if}

<style>
  h1 {
    max-width: 32%;
    line-height: 1.4;
  }

  div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    font-size: var(--text-s);
  }

  div button {
    display: flex;
    border-radius: var(--radius-l);
  }
</style>
