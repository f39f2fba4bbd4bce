<script lang="ts">
  import type { Pace, TableState, Viewer } from '$api/generated';
  import { Button, Dialog, Menu, Select } from '$lib/components';
  import HostButton from '../hosting/HostButton.svelte';
  import { hosting } from '../hosting/hosting.svelte';
  import RoomButtons from '../room/RoomButtons.svelte';
  import WaitFields from './attendance/WaitFields.svelte';
  import { keyOf } from './datum';
  import { PACES } from './paces';
  import TableSettingsFields from './setup/TableSettingsFields.svelte';
  import ForceChoice from './side/ForceChoice.svelte';
  import { table } from './table.svelte';

  const { game, narrow }: { game: TableState; narrow: boolean } = $props();

  const viewers = $derived<{ viewer: Viewer; label: string }[]>([
    { viewer: { kind: 'game_master' }, label: 'Game master' },
    ...game.players.map(({ seat, player, awaited, on_phone }) => ({
      viewer: { kind: 'seat', seat } as const,
      label: player.name + (player.bot ? '' : on_phone ? ' (phone)' : awaited ? ' (you, to move)' : ' (you)'),
    })),
    { viewer: { kind: 'guest' }, label: 'A guest' },
  ]);
  const away = $derived(keyOf(game.view.viewer) !== keyOf(game.home) && !playsViewedSeat());
  const atTheEnd = $derived(game.timeline.position === game.timeline.length);
  const still = $derived(game.activity === 'over' || (game.activity === 'record' && atTheEnd));
  const canSkip = $derived(game.activity === 'bots_playing' || !atTheEnd);
  const skipTitle = $derived(table.skipsToPrompt ? 'Skip to my turn' : 'Skip this phase');
  let settingsOpen = $state(false);

  function playsViewedSeat(): boolean {
    const { viewer } = game.view;
    if (viewer.kind !== 'seat' || game.home.kind !== 'seat') return false;
    return game.players.some(
      ({ seat, player, on_phone }) => seat === viewer.seat && !player.bot && !on_phone,
    );
  }

  function viewAs(key: string): void {
    const chosen = viewers.find(({ viewer }) => keyOf(viewer) === key);
    if (chosen) void table.send({ kind: 'view_as', viewer: chosen.viewer });
  }

  const items = [
    { title: 'Table settings…', run: () => (settingsOpen = true) },
    { title: 'Host for phones…', run: () => (hosting.dialogOpen = true) },
    { title: 'Save as test…', run: table.saveAsTest },
    { title: 'Rematch', run: table.rematch },
    { title: 'New game…', run: table.showSetup },
    { title: 'Leave the table', run: table.close },
  ];
</script>

<div class="bar">
  {#if !narrow}<span class="muted" aria-hidden="true">View as</span>{/if}
  <div class="viewer">
    <Select
      label="View as"
      hideLabel
      options={viewers.map(({ viewer, label }) => ({ value: keyOf(viewer), label }))}
      bind:value={() => keyOf(game.view.viewer), viewAs}
    />
  </div>
  {#if away}
    <Button
      size="small"
      variant="ghost"
      icon="ui:eye"
      label="Back to my view"
      onclick={() => table.send({ kind: 'view_as', viewer: game.home })}
    />
  {/if}
  <span class="gap"></span>
  {#if !narrow}
    <HostButton />
    <RoomButtons />
    <span class="muted" aria-hidden="true">Pace</span>
    <Select
      label="Pace"
      hideLabel
      options={PACES}
      bind:value={() => game.settings.pace, (pace: Pace) => table.setPace(pace)}
    />
  {/if}
  <Button
    icon={game.paused ? 'ui:play' : 'ui:pause'}
    label={game.paused ? 'Play' : 'Pause'}
    variant={game.paused && !still ? 'primary' : 'plain'}
    disabled={still}
    onclick={table.togglePause}
  />
  {#if narrow}
    <Button icon="ui:skip-forward" label={skipTitle} disabled={!canSkip} onclick={table.skip} />
  {:else}
    <Button icon="ui:skip-forward" disabled={!canSkip} onclick={table.skip}>{skipTitle}</Button>
  {/if}
  <Menu label="Game menu" {items} />
</div>

<Dialog bind:open={settingsOpen} title="Table settings">
  <TableSettingsFields
    settings={game.settings}
    onchange={(settings) => table.send({ kind: 'set_settings', settings })}
  />
  {#if game.settings.game_master !== 'unseated'}
    <div class="force">
      <ForceChoice {game} seat={null} label="Next choice of the bot that stands in for the game master" />
    </div>
  {/if}
  {#if !game.view.ending}<WaitFields wait={game.own_wait} />{/if}
  <p class="muted">This game was dealt from seed {game.seed}.</p>
  {#snippet actions()}
    <Button variant="primary" onclick={() => (settingsOpen = false)}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 6px var(--space-3);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .viewer {
    flex: 0 1 190px;
    min-width: 80px;
  }
  .gap {
    flex: 1;
  }
  .force {
    margin-top: var(--space-3);
  }
  p {
    margin-top: var(--space-4);
    font-size: var(--text-s);
  }
</style>
