<!-- What lies in front of a seat: its vote, labels, cards and counters. -->
<script lang="ts">
  import type { Emblem, PromptChoice, SeatCard } from '$api/generated';
  import { count } from '$lib/count';
  import Glyph from './Glyph.svelte';
  import type { Place } from './layout';

  interface Props {
    card: SeatCard;
    inward: Place['inward'] | null;
    roomy: boolean;
    vote: PromptChoice | undefined;
  }
  const { card, inward, roomy, vote }: Props = $props();

  interface Chip {
    emblem: Emblem | null;
    title: string;
    /** Shown however little room there is. */
    text?: string;
    isCard?: boolean;
  }
  const MOST = 4;
  const chips = $derived<Chip[]>([
    ...(vote ? [{ emblem: vote.emblem, title: `Voted ${vote.label}`, text: vote.label }] : []),
    ...card.reminders.map(({ label, detail }) => ({
      emblem: label,
      title: [label.name, detail && `(${detail})`, label.about && `– ${label.about}`]
        .filter(Boolean)
        .join(' '),
    })),
    ...card.piles
      .filter(({ size }) => size > 0)
      .map(({ pile, size, cards }) => ({
        emblem: pile,
        title: `${pile.name}: ${cards?.map(({ name }) => name).join(', ') ?? count(size, 'card')}`,
        text: String(size),
        isCard: true,
      })),
    ...card.tracks
      .filter(({ value }) => value !== 0)
      .map(({ track, value }) => ({ emblem: track, title: `${track.name}: ${value}`, text: String(value) })),
  ]);
  const shown = $derived(chips.length > MOST ? chips.slice(0, MOST - 1) : chips);
  const atTheSide = $derived(inward === 'left' || inward === 'right');
  const named = $derived(roomy && chips.length <= (atTheSide ? 3 : 1));
</script>

{#if chips.length > 0}
  <ul class={inward ?? 'under'} aria-label="In front of {card.name}">
    {#each shown as chip, index (index)}
      <li class={{ card: chip.isCard }} title={chip.title} style:--colour={chip.emblem?.colour}>
        {#if chip.emblem}<Glyph emblem={chip.emblem} size={14} initial={!named && !chip.text} />{/if}
        {#if chip.text ?? named}<span class="text" aria-hidden="true">
            {chip.text ?? chip.emblem?.name}
          </span>{/if}
        <span class="visually-hidden">{chip.title}</span>
      </li>
    {/each}
    {#if shown.length < chips.length}
      {const rest = $derived(chips.slice(shown.length))}
      <li title={rest.map(({ title }) => title).join('\n')}>+{rest.length}</li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    z-index: 2;
    display: flex;
    gap: 2px;
    width: max-content;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .up,
  .down {
    left: 50%;
    transform: translateX(-50%);
  }
  .up {
    bottom: calc(100% - 2px);
  }
  .down {
    top: calc(100% + 1px);
  }
  .left,
  .right {
    top: calc(var(--size) / 2);
    flex-direction: column;
    transform: translateY(-45%);
  }
  .left {
    right: calc(50% + var(--size) / 2 + 2px);
    align-items: flex-end;
  }
  .right {
    left: calc(50% + var(--size) / 2 + 2px);
    align-items: flex-start;
  }
  .under {
    position: static;
    flex-wrap: wrap;
    justify-content: center;
    width: auto;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 22px;
    height: 22px;
    padding: 0 3px;
    border: 1px solid var(--colour, var(--border-strong));
    border-radius: 11px;
    background: color-mix(in srgb, var(--colour, var(--surface-raised)) 22%, var(--surface-raised));
    font-size: 11px;
  }
  .card {
    border-radius: 3px;
    box-shadow: 2px -2px 0 var(--border-strong);
  }
  .text {
    max-width: 76px;
    padding: 0 2px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
