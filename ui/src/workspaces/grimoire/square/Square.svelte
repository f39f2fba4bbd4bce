<!-- The town square: the seats in a ring, and the hand that goes round. -->
<script lang="ts">
  import type { Grimoire, TableState } from '$api/generated';
  import { art } from '../../table/board/art.svelte';
  import { ring } from '../../table/board/layout';
  import SpeechBubbles from '../../table/board/SpeechBubbles.svelte';
  import { storyteller } from '../storyteller.svelte';
  import Centre from './Centre.svelte';
  import Seat from './Seat.svelte';

  interface Props {
    game: Grimoire;
    table: TableState;
    onselect: (seat: number) => void;
  }
  const { game, table, onselect }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const seatCount = $derived(game.seats.length);
  const layout = $derived(ring(seatCount, { width, height }));
  const background = $derived(art.url(table.view.phase?.background));
  const handAt = $derived(layout?.places[game.seats.findIndex((seat) => seat.id === game.vote?.turn)]);

  /** Each seat's place among those who wake for their character. */
  const ranks = $derived.by(() => {
    const steps = game.checklist.filter((step) => step.role !== null && step.wakers.length > 0);
    return game.seats.map(
      ({ id }) => steps.findIndex((step) => step.wakers.some(({ seat }) => seat === id)) + 1,
    );
  });

  function press(seat: number): void {
    if (storyteller.canOn('EnterHand', seat) && !storyteller.isNpc(seat))
      void storyteller.runOn('EnterHand', seat);
    else onselect(seat);
  }
</script>

<section
  class="square"
  aria-label="The town square"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--theme={table.view.phase?.theme ?? 'transparent'}
>
  {#if background}<img src={background} alt="" />{/if}
  {#if layout}
    {#if handAt}
      <svg aria-hidden="true">
        <line x1={width / 2} y1={height / 2} x2={handAt.x} y2={handAt.y} />
      </svg>
    {/if}
    {#each game.seats as seat, index (seat.id)}
      {const place = $derived(layout.places[index])}
      {#if place}
        <Seat
          {game}
          {seat}
          {place}
          {layout}
          middle={{ x: width / 2, y: height / 2 }}
          rank={ranks[index] ?? 0}
          claim={table.view.claims.find((claim) => claim.seat === seat.id)?.character}
          onpress={() => press(seat.id)}
        />
      {/if}
    {/each}
    <SpeechBubbles view={table.view} {layout} />
    <div class={['centre', { asking: game.question }]} data-keep-clear><Centre {game} {table} /></div>
  {/if}
</section>

<style>
  .square {
    position: relative;
    overflow: hidden;
    background: color-mix(in srgb, var(--theme) 18%, var(--felt));
  }
  img,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: left bottom;
    pointer-events: none;
  }
  img {
    opacity: 0.7;
  }
  /* The names are dark there, and stand right on the picture. */
  :global([data-theme='light']) img {
    opacity: 0.25;
  }
  line {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 5;
  }
  .centre {
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(320px, 48%);
    translate: -50% -50%;
  }
  .asking {
    z-index: 1;
    width: min(400px, max(100% - 410px, 300px));
  }
</style>
