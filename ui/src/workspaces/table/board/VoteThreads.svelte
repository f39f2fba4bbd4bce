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
  const id = $props.id();

  const threads = $derived(
    prompt.choices.flatMap(({ value, voters }) =>
      voters.flatMap((voter) => {
        const [from, to] = [voter, seatOf(value)].map(
          (seat) => layout.places[seats.findIndex((card) => card.id === seat)],
        );
        return from && to && from !== to ? [thread(from, to, layout.token, { width, height })] : [];
      }),
    ),
  );
</script>

<svg {width} {height} aria-hidden="true">
  <!-- They fade under the middle, where the words are. -->
  <radialGradient
    id="{id}-fade"
    gradientUnits="userSpaceOnUse"
    cx="0"
    cy="0"
    r="1"
    gradientTransform="matrix({width / 2} 0 0 {height / 2} {width / 2} {height / 2})"
  >
    <stop offset="0.42" stop-opacity="0.04" />
    <stop offset="0.72" stop-opacity="0.6" />
  </radialGradient>
  <marker id="{id}-arrow" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="6" markerHeight="6" orient="auto">
    <polygon points="0,0 8,4 0,8 2,4" />
  </marker>
  {#each threads as path (path)}<path
      d={path}
      stroke="url(#{id}-fade)"
      marker-end="url(#{id}-arrow)"
    />{/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke-width: 1.5;
  }
  stop {
    stop-color: var(--accent);
  }
  polygon {
    fill: var(--accent);
  }
</style>
