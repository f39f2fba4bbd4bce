<!-- A thread from each voter to the seat that they voted for. The tallies say the same in words. -->
<script lang="ts">
  import type { Prompt, SeatCard } from '$api/generated';
  import { seatOf } from '../datum';
  import { type Ring, thread } from './layout';

  interface Props {
    prompt: Prompt;
    seats: SeatCard[];
    layout: Ring;
    width: number;
    height: number;
  }
  const { prompt, seats, layout, width, height }: Props = $props();
  const arrow = $props.id();

  const threads = $derived(
    prompt.choices.flatMap(({ value, voters }) =>
      voters.flatMap((voter) => {
        const [from, to] = [voter, seatOf(value)].map(
          (seat) => layout.places[seats.findIndex(({ id }) => id === seat)],
        );
        return from && to && from !== to ? [thread(from, to, layout.token, { width, height })] : [];
      }),
    ),
  );
</script>

<svg {width} {height} aria-hidden="true">
  <marker id={arrow} viewBox="0 0 8 8" refX="6" refY="4" markerWidth="6" markerHeight="6" orient="auto">
    <polygon points="0,0 8,4 0,8 2,4" />
  </marker>
  {#each threads as path (path)}<path d={path} marker-end="url(#{arrow})" />{/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    /* They fade under the middle, where the words are. */
    mask-image: radial-gradient(ellipse closest-side, rgb(0 0 0 / 0.06) 42%, #000 72%);
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: color-mix(in srgb, var(--accent) 60%, transparent);
    stroke-width: 1.5;
    animation: appear calc(var(--quick) * 3) ease-out;
  }
  polygon {
    fill: var(--accent);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
