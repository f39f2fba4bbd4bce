<script lang="ts">
  import type { PhoneBook, PhoneScene } from '$api/generated';
  import TimerFace from '../workspaces/room/TimerFace.svelte';
  import Board from '../workspaces/table/board/Board.svelte';
  import HandVote from './HandVote.svelte';
  import NightCard from './NightCard.svelte';
  import type { Notebook } from './notebook.svelte';
  import { heightOfRing, isHandVote, squareOf } from './square';
  import Talk from './Talk.svelte';
  import { visit } from './visit.svelte';

  interface Props {
    book: PhoneBook;
    scene: PhoneScene;
    notebook: Notebook;
    unveiled: boolean;
    onseat: (seat: number) => void;
  }
  const { book, scene, notebook, unveiled, onseat }: Props = $props();

  const guess = (seat: number) =>
    book.characters.find(({ character }) => character.id === notebook.pages.guesses[seat])?.character;
  const view = $derived(squareOf(scene, visit.log, { isScript: book.script !== null, unveiled, guess }));
  const hands = $derived(scene.vote && scene.view.prompts.find(isHandVote));
  const timer = $derived(
    scene.timer?.kind === 'running'
      ? { ...scene.timer, until: scene.timer.until + visit.clockLead }
      : scene.timer,
  );
  const status = $derived(
    scene.paused ? 'The host has paused the game.' : book.script ? '' : 'Waiting for the others…',
  );
  let width = $state(0);
  const seatCount = $derived(view.seats.length);
  const ringHeight = $derived(heightOfRing(seatCount, width));
</script>

<div bind:clientWidth={width}></div>
{#if book.script && !view.ending}<NightCard {scene} cast={book.script} />{/if}
<Board
  {view}
  bots={scene.npcs}
  narrow
  {ringHeight}
  {status}
  paused={scene.paused || !visit.online}
  busy={visit.busy}
  highlighted={hands?.kind.kind === 'voting' ? hands.kind.turn : null}
  onact={visit.act}
  oninspect={onseat}
>
  {#snippet controls()}
    {#if timer && !view.ending}<div class="row"><TimerFace {timer} /></div>{/if}
    {#if hands && scene.vote}<HandVote {scene} {hands} vote={scene.vote} />{/if}
    {#if (!book.script || scene.npcs.length > 0) && !scene.paused && !view.waiting && !view.ending}<Talk
        {scene}
        isScript={book.script !== null}
      />{/if}
  {/snippet}
</Board>

<style>
  .row {
    width: 100%;
  }
</style>
