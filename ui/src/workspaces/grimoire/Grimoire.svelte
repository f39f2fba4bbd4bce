<script lang="ts">
  import type { Grimoire, TableState } from '$api/generated';
  import { Tabs } from '$lib/components';
  import { takeLostFocus } from '$lib/focus';
  import { screen } from '../room/screen.svelte';
  import Notes from '../table/Notes.svelte';
  import { hasBots } from '../table/players';
  import Bar from './Bar.svelte';
  import DesignDialog from './dialogs/DesignDialog.svelte';
  import QuestionDialog from './dialogs/QuestionDialog.svelte';
  import DayPanel from './panels/DayPanel.svelte';
  import LogPanel from './panels/LogPanel.svelte';
  import NightPanel from './panels/NightPanel.svelte';
  import PreparePanel from './panels/PreparePanel.svelte';
  import ScriptPanel from './panels/ScriptPanel.svelte';
  import SeatPanel from './panels/SeatPanel.svelte';
  import Square from './square/Square.svelte';
  import { storyteller } from './storyteller.svelte';

  const { game, state: table }: { game: Grimoire; state: TableState } = $props();

  /** From this width on, the phase's panel has a column of its own. */
  const WIDE = 1280;
  const STAGE_TITLES = { prepare: 'Set-up', night: 'Night', day: 'Day' };

  let width = $state(0);
  const wide = $derived(width >= WIDE);
  type Tab = 'now' | 'seat' | 'script' | 'log';
  let chosen = $state<Tab>('now');
  const tab = $derived(
    wide && chosen === 'now' ? (game.automation && storyteller.selected === null ? 'log' : 'seat') : chosen,
  );
  const tabs = $derived<{ id: Tab; title: string }[]>([
    ...(wide ? [] : [{ id: 'now' as const, title: STAGE_TITLES[game.stage] }]),
    { id: 'seat', title: 'Seat' },
    { id: 'script', title: 'Script' },
    { id: 'log', title: 'Log' },
  ]);

  $effect(() => screen.keptBy({ name: 'the storyteller', lift: 'Open the grimoire' }));

  const phase = $derived(game.title);
  $effect(() => {
    if (phase) chosen = 'now';
  });

  function select(seat: number): void {
    const again = storyteller.selected === seat && tab === 'seat';
    [storyteller.selected, chosen] = again ? [null, 'now'] : [seat, 'seat'];
  }
</script>

{#snippet now()}
  {#if game.stage === 'prepare'}
    <PreparePanel {game} />
  {:else if game.day}
    <DayPanel {game} day={game.day} />
  {:else}
    <NightPanel {game} />
  {/if}
{/snippet}

<div
  class={['grimoire', { wide }]}
  bind:clientWidth={width}
  data-stage={game.stage}
  tabindex="-1"
  {@attach takeLostFocus}
>
  <Bar {game} {table} />
  {#if wide}<section class="now" aria-label={game.title}>{@render now()}</section>{/if}
  <Square {game} {table} onselect={select} />
  <div class="side">
    <div>
      {#if game.automation || hasBots(table)}<Notes game={table} />{/if}
    </div>
    <Tabs label="The grimoire’s pages" {tabs} bind:selected={() => tab, (id) => (chosen = id)}>
      {#if tab === 'now'}
        {@render now()}
      {:else if tab === 'seat'}
        <SeatPanel {game} />
      {:else if tab === 'script'}
        <ScriptPanel {game} />
      {:else}
        <LogPanel {table} />
      {/if}
    </Tabs>
  </div>
</div>

{#if storyteller.asking}{#key storyteller.asking}<QuestionDialog {...storyteller.asking} />{/key}{/if}
{#if storyteller.designing}<DesignDialog {...storyteller.designing} />{/if}

<style>
  .grimoire {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 320px;
    height: 100%;
  }
  .wide {
    grid-template-columns: clamp(300px, 22%, 400px) minmax(0, 1fr) clamp(280px, 20%, 380px);
  }
  .now,
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--surface);
  }
  .now {
    border-right: 1px solid var(--border);
  }
  .side {
    grid-template-rows: auto minmax(0, 1fr);
    border-left: 1px solid var(--border);
  }
</style>
