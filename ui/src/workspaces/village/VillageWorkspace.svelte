<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { Badge, Button, Empty, Menu } from '$lib/components';
  import { count } from '$lib/count';
  import { objectCount } from './map/figures';
  import Side from './side/Side.svelte';
  import Stage from './Stage.svelte';
  import { closeRun, newWorld, resumeRun, startRun, startWithSeed, startWorld, watchGame } from './starting';
  import { village } from './village.svelte';

  let gameOnTable = $state(false);

  const inSight = $derived(app.workspace === 'village');
  const hasWorld = $derived(app.mode?.card.has_world ?? false);
  const canUndo = $derived.by(() => {
    const run = village.state;
    // An edit that lies ahead of a rewound run has yet to happen.
    return (
      run !== null && !run.game && !run.follows_table && run.edits.some((tick) => tick <= run.frame.tick)
    );
  });

  async function visit(): Promise<void> {
    const [world] = await api.village.bundled();
    if (world) await startWorld(world.origin);
  }

  const ways = $derived([
    ...(hasWorld ? [{ title: `Run “${app.mode?.name}”`, icon: 'ui:play', run: () => startRun() }] : []),
    ...(hasWorld && app.mode?.origin.kind === 'bundled'
      ? []
      : [{ title: 'Visit the village', icon: 'village', run: visit }]),
    ...(app.mode?.playable
      ? [{ title: `Watch NPCs play ${app.mode.name}`, icon: 'ui:bot', run: () => watchGame(true) }]
      : []),
    ...(gameOnTable
      ? [{ title: 'Watch the game on the table', icon: 'ui:eye', run: () => watchGame(false) }]
      : []),
    { title: 'New world with an empty map…', icon: 'ui:plus', run: newWorld },
  ]);
  const items = $derived([
    ...ways,
    ...(hasWorld ? [{ title: 'Start again with a seed…', icon: 'ui:dices', run: startWithSeed }] : []),
    { title: 'Close this run', icon: 'ui:x', run: closeRun },
  ]);

  $effect(() => {
    if (!inSight) return;
    void api.play.state().then(({ state }) => (gameOnTable = state !== null));
    return untrack(() => village.attend());
  });

  $effect(() =>
    app.receive('village', (intent) => {
      if (intent.kind === 'start') return startRun();
      if (intent.kind === 'visit') return visit();
      if (intent.kind === 'new-world') return newWorld();
      if (intent.kind === 'watch-game') return watchGame(false);
      return resumeRun(intent.session, intent.kind === 'replay');
    }),
  );

  $effect(() => {
    const [workspace, enabled] = ['village', (): boolean => village.state !== null];
    return commands.register([
      {
        id: 'village.play',
        title: 'Run or pause the world',
        workspace,
        enabled,
        run: () => village.setPlaying(!village.playing),
      },
      {
        id: 'village.step',
        title: 'One tick on',
        shortcut: 'F10',
        workspace,
        enabled,
        run: () => village.step(),
      },
      {
        id: 'village.undo',
        title: 'Take back the last edit of the world',
        workspace,
        enabled: () => canUndo,
        run: () => village.undo(),
      },
    ]);
  });
</script>

{#if village.state && village.scene}
  {const run = $derived(village.state)}
  <div class="village">
    <div class="main">
      <header>
        <h2 class="truncate" dir="auto">{run.name}</h2>
        <span class="muted">{count(objectCount(run.frame), 'object')}</span>
        {#if run.session !== null}<Badge icon="ui:save" title="It is listed under Home">Saved</Badge>{/if}
        <span class="gap"></span>
        <Button
          variant="ghost"
          size="small"
          icon="ui:undo-2"
          title="Goes back to just before the last thing that you placed, removed or changed"
          disabled={!canUndo}
          onclick={() => village.undo()}
        >
          Undo edit
        </Button>
        <Menu label="New run" size="small" icon="ui:plus" variant="plain" {items}>New run</Menu>
      </header>
      {#if inSight}<Stage {run} scene={village.scene} />{/if}
    </div>
    {#if inSight}<Side {run} scene={village.scene} />{/if}
  </div>
{:else}
  <Empty icon="village" title="Nobody lives here yet">
    <p>
      NPCs walk a map, and act on the needs and decisions in their templates. Select one to see why it does
      what it does.
    </p>
    <div class="ways">
      {#each ways as { title, icon, run }, index (title)}
        <Button variant={index === 0 ? 'primary' : 'plain'} {icon} onclick={run}>{title}</Button>
      {/each}
    </div>
  </Empty>
{/if}

<style>
  .village {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(320px, 27%, 400px);
    height: 100%;
  }

  .main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
    white-space: nowrap;
  }

  h2 {
    font-size: var(--text-l);
  }

  .gap {
    flex: 1;
  }

  .ways {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
</style>
