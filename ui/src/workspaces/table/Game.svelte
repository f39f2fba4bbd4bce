<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button } from '$lib/components';
  import { scriptView } from '../grimoire/player-view';
  import { storyteller } from '../grimoire/storyteller.svelte';
  import TownStanding from '../grimoire/TownStanding.svelte';
  import { leadsPeople } from '../room/room.svelte';
  import WaitingBar from './attendance/WaitingBar.svelte';
  import Board from './board/Board.svelte';
  import MasterBar from './master/MasterBar.svelte';
  import TalkBar from './npcs/TalkBar.svelte';
  import Notes from './Notes.svelte';
  import Side, { type SideTab } from './side/Side.svelte';
  import { statusOf } from './status';
  import { table } from './table.svelte';
  import Timeline from './Timeline.svelte';
  import Toolbar from './Toolbar.svelte';

  const { game }: { game: TableState } = $props();

  /** Below this width the side panel goes under the table. */
  const WIDE = 880;
  let width = $state(0);
  const narrow = $derived(width < WIDE);
  const leads = $derived(leadsPeople(game));
  const isWatched = $derived(table.watchedSession === game.session);
  let tab = $derived<SideTab>(leads ? 'room' : isWatched ? 'npcs' : 'log');
  let chosenSeat = $state<number | null>(null);
  const bots = $derived(game.players.filter(({ player }) => player.bot).map(({ seat }) => seat));

  /** The side panel widens for the grid of suspicions: its names, and a cell for each seat. */
  const gridWidth = $derived(90 + 24 * game.view.seats.length);

  function inspect(seat: number): void {
    chosenSeat = seat;
    const isNpc = game.players.some((player) => player.seat === seat && player.personality);
    if (tab !== 'npcs' || !isNpc) tab = 'seat';
  }

  async function watchAgain(): Promise<void> {
    if (await table.send({ kind: 'seek', position: 0 })) await table.togglePause();
  }
</script>

<div
  class={['game', { narrow }]}
  bind:clientWidth={width}
  data-activity={game.activity}
  data-position={game.timeline.position}
>
  {#if width > 0}
    <div class="toolbar"><Toolbar {game} {narrow} /></div>
    <div class="body" style:--least-side={tab === 'npcs' ? `${gridWidth}px` : undefined}>
      {#if narrow}<Notes {game} />{/if}
      <div class="board">
        <Board
          view={storyteller.town ? scriptView(game.view) : game.view}
          {bots}
          {narrow}
          status={statusOf(game)}
          paused={game.paused}
          busy={table.busy}
          highlighted={tab === 'seat' ? chosenSeat : (storyteller.town?.vote?.nominee ?? null)}
          onact={table.act}
          oninspect={inspect}
        >
          {#snippet controls()}
            {#if game.view.ending}
              <Button variant="primary" onclick={table.rematch}>Rematch</Button>
              <Button onclick={watchAgain}>Watch again</Button>
              <Button onclick={table.showSetup}>New game</Button>
            {:else if game.activity === 'waiting_for_players'}
              <WaitingBar {game} />
            {:else}
              <TownStanding view={game.view} />
              <TalkBar {game} />
              <MasterBar {game} />
            {/if}
          {/snippet}
        </Board>
      </div>
      <div class="side">
        {#if !narrow}<Notes {game} />{/if}
        <Side {game} bind:tab bind:chosenSeat />
      </div>
    </div>
    <div class="timeline"><Timeline {game} {narrow} /></div>
  {/if}
</div>

<style>
  .game {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    min-height: 0;
  }
  .toolbar,
  .timeline {
    background: var(--surface);
  }
  .toolbar {
    border-bottom: 1px solid var(--border);
  }
  .timeline {
    border-top: 1px solid var(--border);
  }
  .body {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(
        clamp(280px, 24%, 380px),
        min(var(--least-side, 0px), 42%)
      );
  }
  .side {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-left: 1px solid var(--border);
    background: var(--surface);
  }
  .narrow .body {
    display: block;
    overflow: hidden auto;
  }
  .narrow .side {
    height: 440px;
    border-top: 1px solid var(--border);
    border-left: 0;
  }
</style>
