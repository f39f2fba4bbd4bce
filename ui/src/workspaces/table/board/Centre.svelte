<!-- The middle of the table: the phase, what lies there, the latest news, and the prompt or the ending. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action, LogEntry, SeatCard, TableView } from '$api/generated';
  import { Icon } from '$lib/components';
  import ActionOffers from './ActionOffers.svelte';
  import type { Answering } from './answering.svelte';
  import PhaseTitle from './PhaseTitle.svelte';
  import PromptPanel from './PromptPanel.svelte';
  import Things from './Things.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    view: TableView;
    answering: Answering;
    status: string;
    paused: boolean;
    busy: boolean;
    titled: boolean;
    /** There is room to spread out. */
    large: boolean;
    onact: (action: Action) => Promise<boolean>;
    controls: Snippet;
    slotCard: Snippet<[SeatCard]>;
  }
  const { view, answering, status, paused, busy, titled, large, onact, controls, slotCard }: Props = $props();

  const piles = $derived(view.piles.filter(({ size, places }) => size > 0 || places.length > 1));
  const tracks = $derived(view.tracks.filter(({ is_counter }) => !is_counter));
  const hasThings = $derived(piles.length + tracks.length + view.slots.length > 0);

  /** The latest notices of this phase and the one before. */
  const news = $derived.by((): LogEntry[] => {
    const since = view.log.filter(({ kind }) => kind === 'phase').at(-2)?.number ?? 0;
    const told = view.log.filter(
      ({ kind, number, text }) =>
        number >= since && (kind === 'notice' || kind === 'secret') && text !== view.ending?.about,
    );
    return told.slice(hasThings ? -1 : -2);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls when the table is small) -->
<div class={['centre', { large }]} role="group" aria-label="The middle of the table" tabindex="0">
  {#if titled}<PhaseTitle {view} {large} />{/if}
  {#if view.slots.length > 0}
    <ul class="slots" aria-label="Characters without a player">
      {#each view.slots as card (card.id)}<li>{@render slotCard(card)}</li>{/each}
    </ul>
  {/if}
  <Things {piles} {tracks} reminders={view.reminders} cardWidth={large ? 44 : 32} />
  <div class="news" aria-live="polite">
    {#each news as entry (entry.number)}
      <p class={{ secret: entry.kind === 'secret' }}>
        {#if entry.kind === 'secret'}<Icon name="ui:eye" size={14} /><span class="visually-hidden">
            In secret:
          </span>{/if}
        {entry.listeners && `To ${entry.listeners}:`}
        {entry.text}
      </p>
    {/each}
  </div>
  {#if view.ending}
    <div class="ending" role="status">
      <h3>{view.ending.title}</h3>
      {#if view.ending.about}<p>{view.ending.about}</p>{/if}
      <p class="muted">
        {view.ending.winners.length > 0 ? `Won by ${view.ending.winner_names}` : 'Nobody wins.'}
      </p>
    </div>
  {:else if view.waiting}
    <Waiting waiting={view.waiting} {paused} />
  {:else if answering.prompt}
    <PromptPanel prompt={answering.prompt} {view} {answering} {paused} {busy} {onact} />
  {:else}
    <p class="status muted" role="status">{status}</p>
  {/if}
  <div class="controls" data-keep-clear>
    <ActionOffers {view} {answering} />
    {@render controls()}
  </div>
</div>

<style>
  .centre {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
    max-height: var(--tallest, 100%);
    padding: 6px 12px 12px;
    overflow: hidden auto;
    border-radius: var(--radius-m);
    text-align: center;
    scrollbar-width: thin;
  }
  .large {
    gap: 10px;
  }
  .large .news p {
    font-size: var(--text-m);
  }
  .centre > :global(*) {
    flex: none;
    max-width: 100%;
  }
  p,
  h3 {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .slots {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .slots li {
    width: 76px;
  }
  .news:empty,
  .controls:empty {
    margin-top: -6px;
  }
  .news p {
    font-size: var(--text-s);
    line-height: 1.35;
    animation: arrive calc(var(--quick) * 3) ease-out;
  }
  .news p:not(:last-child) {
    color: var(--text-muted);
  }
  .news .secret {
    font-style: italic;
  }
  .secret :global(svg) {
    display: inline;
    vertical-align: -2px;
  }
  .status {
    padding: var(--space-2);
    font-style: italic;
  }
  .ending {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-s);
    animation: arrive calc(var(--quick) * 4) ease-out;
  }
  .ending h3 {
    font: 600 var(--text-xxl) / 1.15 var(--font-display);
    text-shadow: 0 0 24px color-mix(in srgb, var(--accent) 55%, transparent);
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  @keyframes arrive {
    from {
      transform: translateY(6px);
    }
  }
</style>
