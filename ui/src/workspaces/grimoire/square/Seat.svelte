<script lang="ts">
  import type { Grimoire, GrimoireSeat } from '$api/generated';
  import { Icon } from '$lib/components';
  import type { Place, Ring } from '../../table/board/layout';
  import { SIDE_COLOURS } from '../data';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';
  import { chipKey, chipsOf } from './chips';
  import { standing } from './standing';

  interface Props {
    game: Grimoire;
    seat: GrimoireSeat;
    place: Place;
    layout: Ring;
    middle: { x: number; y: number };
    /** Its turn in the night, from 1; 0 if it has none. */
    rank: number;
    /** The character that it says it has. */
    claim: string | undefined;
    onpress: () => void;
  }
  const { game, seat, place, layout, middle, rank, claim, onpress }: Props = $props();

  const MOST_SHOWN = 4;
  /** The way to the middle, scaled so that its longer part is 1. */
  const inward = $derived.by(() => {
    const [across, down] = [middle.x - place.x, middle.y - place.y];
    const longer = Math.max(Math.abs(across), Math.abs(down), 1);
    return { across: across / longer, down: down / longer };
  });
  const hand = $derived(game.vote?.hands.find((it) => it.seat === seat.id));
  const facts = $derived(standing(seat, game));
  const role = $derived(storyteller.roleName(seat.role));
  const chips = $derived(chipsOf(seat, storyteller.roleName));
</script>

<div
  class={['seat', { barred: game.vote && !hand }]}
  data-seat={seat.name}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:width="{layout.seat.width}px"
  style:--across={inward.across}
  style:--down={inward.down}
  style:--token="{layout.token}px"
>
  <button class="g-bare" aria-pressed={hand?.up} onclick={onpress}>
    <span class="token">
      <RoleToken
        id={seat.role}
        side={seat.side}
        size={layout.token}
        dead={!seat.alive}
        selected={(game.vote?.nominee ?? storyteller.selected) === seat.id}
        colour={seat.turned ? SIDE_COLOURS[seat.side] : undefined}
      />
      {#if hand?.up}
        <span class={['hand', { passed: hand.passed }]}>
          <Icon name="ui:hand" size={18} />{#if hand.weight !== 1}×{hand.weight}{/if}
        </span>
      {:else if rank > 0 && game.stage !== 'day'}
        <span class="rank" title="Turn in the night">{rank}</span>
      {/if}
    </span>
    <strong class="truncate" dir="auto">{seat.name}</strong>
    <span class="role truncate" dir="auto">{role}</span>
    {#if claim && claim !== role}<span class="role claim truncate" dir="auto" title="Claims to be">
        “{claim}”
      </span>{/if}
  </button>
  <ul class="g-list facts">
    {#each facts as { icon, title, tone } (title)}
      <li class={tone} {title}><Icon name={icon} size={12} label={title} /></li>
    {/each}
  </ul>
  <ul class="g-list chips">
    {#each chips.slice(0, MOST_SHOWN) as { source, text } (chipKey({ source, text }))}
      <li class="g-chip" title={source ? `${storyteller.roleName(source)}: ${text}` : text}>
        <RoleToken id={source} size={18} /><span class="truncate" dir="auto">{text}</span>
      </li>
    {/each}
    {#if chips.length > MOST_SHOWN}<li class="g-chip more">+{chips.length - MOST_SHOWN}</li>{/if}
  </ul>
</div>

<style>
  .seat {
    position: absolute;
    translate: -50% -50%;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    border-radius: var(--radius-m);
    font-size: var(--text-s);
    line-height: 15px;
  }
  button > :global(.truncate) {
    max-width: 100%;
  }
  .barred .token {
    opacity: 0.5;
  }
  .role {
    font-size: var(--text-xs);
  }
  .claim {
    position: absolute;
    top: 100%;
    color: var(--accent-strong);
    font-style: italic;
  }
  .token {
    position: relative;
    display: flex;
  }
  .hand,
  .rank,
  .facts li {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 18px;
    height: 18px;
    border: 1px solid var(--border-strong);
    border-radius: 999px;
    background: var(--surface-raised);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .rank {
    position: absolute;
    top: 0;
    left: -4px;
  }
  .hand {
    position: absolute;
    top: -4px;
    left: -12px;
    height: 30px;
    padding: 0 5px;
    border: 2px solid var(--accent);
    color: var(--accent-strong);
  }
  .hand.passed {
    background: var(--accent);
    color: var(--on-accent);
  }
  .facts {
    position: absolute;
    top: 0;
    left: calc(50% + var(--token) / 2 - 10px);
    display: flex;
    flex-flow: column wrap;
    gap: 1px;
    height: max(var(--token), 40px);
  }
  .facts .bad {
    border-color: var(--bad);
    color: var(--bad);
  }
  .facts .warn {
    border-color: var(--warn);
    color: var(--warn);
  }
  /* On the line from the token to the middle, and clear of the names below it. */
  .chips {
    position: absolute;
    top: calc(var(--token) / 2 + var(--down) * (var(--token) / 2 + 4px) + max(var(--down), 0) * 30px);
    left: calc(50% + var(--across) * (var(--token) / 2 + 12px));
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    width: max-content;
    max-width: max(100%, 104px);
    pointer-events: none;
    translate: calc((var(--across) - 1) * 50%) calc((var(--down) - 1) * 50%);
  }
  .chips li {
    padding-block: 1px;
    font-size: var(--text-xs);
    pointer-events: auto;
  }
  .chips .more {
    padding-left: var(--space-2);
  }
  .seat:hover,
  .seat:focus-within {
    z-index: 2;
  }
</style>
