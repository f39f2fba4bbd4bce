<!-- One viewer's table. It calls no command, so it can be shown wherever a TableView arrives. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action, SeatCard, TableView } from '$api/generated';
  import { seatOf, viewerSeat } from '../datum';
  import { Answering } from './answering.svelte';
  import { art } from './art.svelte';
  import Centre from './Centre.svelte';
  import { besideReminders, type Place, ring } from './layout';
  import Middle from './Middle.svelte';
  import PhaseTitle from './PhaseTitle.svelte';
  import Scenery from './Scenery.svelte';
  import Seat from './Seat.svelte';
  import SpeechBubbles from './SpeechBubbles.svelte';
  import VoteThreads from './VoteThreads.svelte';

  interface Props {
    view: TableView;
    bots: number[];
    /** The prompt goes under the seats instead of between them. */
    narrow: boolean;
    /** Of the seats' ring, where the prompt goes under it. */
    ringHeight?: number;
    status: string;
    paused: boolean;
    busy: boolean;
    highlighted: number | null;
    onact: (action: Action) => Promise<boolean>;
    oninspect: (seat: number) => void;
    controls: Snippet;
  }
  const {
    view,
    bots,
    narrow,
    ringHeight,
    status,
    paused,
    busy,
    highlighted,
    onact,
    oninspect,
    controls,
  }: Props = $props();

  const GRID_TOKEN = 36;
  let width = $state(0);
  let fullHeight = $state(0);
  const count = $derived(view.seats.length);
  const height = $derived(
    narrow ? (ringHeight ?? Math.max(230, Math.min(400, 120 + count * 14))) : fullHeight,
  );
  const layout = $derived(ring(count, { width, height }));
  const large = $derived(!narrow && (layout?.centre.height ?? 0) >= 400);
  const roomy = $derived(layout !== null && layout.token >= 56 && count <= 14);
  const hasNamedReminders = $derived(roomy && view.seats.some(({ reminders }) => reminders.length > 0));

  const answering = new Answering(
    () => view.prompts,
    (action) => (busy ? Promise.resolve(false) : onact(action)),
  );
  const prompt = $derived(answering.prompt);
  const ballot = $derived(prompt?.kind.kind === 'voting' ? prompt.kind : null);
  // The game master's click opens a seat, unless the decision is their own.
  const seatsAnswer = $derived(answering.actor === viewerSeat(view.viewer) || prompt?.kind.kind === 'action');
  const picked = $derived(answering.picked);
  const background = $derived(art.url(view.phase?.background));
</script>

{#snippet seat(card: SeatCard, size: number, inward: Place['inward'] | null)}
  {const position = $derived(prompt?.choices.findIndex((choice) => seatOf(choice.value) === card.id) ?? -1)}
  {const choosable = $derived(seatsAnswer && position >= 0 && answering.canChoose(position))}
  <Seat
    {card}
    {size}
    {inward}
    {choosable}
    {roomy}
    mine={viewerSeat(view.viewer) === card.id}
    claim={view.ending ? undefined : view.claims.find(({ seat }) => seat === card.id)?.character}
    away={view.stand_ins.includes(card.id) ? 'an NPC stands in' : view.away.includes(card.id) ? 'away' : null}
    bot={bots.includes(card.id)}
    selected={picked.includes(position) || highlighted === card.id}
    votes={prompt?.choices[position]?.votes ?? 0}
    vote={prompt?.choices.find((choice) => seatOf(choice.value) === null && choice.voters.includes(card.id))}
    awaited={ballot?.turn == null
      ? (ballot?.waiting_for?.includes(card.id) ?? false)
      : ballot.turn === card.id}
    winner={view.ending?.winners.includes(card.id) ?? false}
    onclick={() => (choosable ? answering.choose(position) : oninspect(card.id))}
    oninspect={() => oninspect(card.id)}
  />
{/snippet}

{#snippet centre(titled: boolean)}
  <Centre {view} {answering} {status} {paused} {busy} {titled} {large} {controls} {onact}>
    {#snippet slotCard(card: SeatCard)}{@render seat(card, large ? 58 : 44, null)}{/snippet}
  </Centre>
{/snippet}

<section
  class={['stage', { narrow, crowded: !layout }]}
  aria-label="The table"
  bind:clientWidth={width}
  bind:clientHeight={fullHeight}
>
  <Scenery
    {width}
    height={layout ? height : fullHeight}
    {layout}
    tint={view.phase?.theme ?? view.phase?.phase.colour ?? 'transparent'}
    {background}
  />
  {#if layout}
    <div class="ring" style:height="{height}px">
      {#if prompt}<VoteThreads {prompt} seats={view.seats} {layout} {width} {height} />{/if}
      <Middle
        width={hasNamedReminders ? besideReminders(layout, width) : layout.centre.width}
        height={layout.centre.height}
      >
        {#if narrow}<PhaseTitle {view} />{:else}{@render centre(true)}{/if}
      </Middle>
      <ol aria-label="Seats">
        {#each view.seats as card, index (card.id)}
          {const place = $derived(layout.places[index])}
          <li
            style:left="{Math.round((place?.x ?? 0) - layout.seat.width / 2)}px"
            style:top="{Math.round((place?.y ?? 0) - layout.seat.height / 2)}px"
            style:width="{layout.seat.width}px"
            style:--plate="{place?.plate}px"
          >
            {@render seat(card, layout.token, place?.inward ?? null)}
          </li>
        {/each}
      </ol>
      <SpeechBubbles {view} {layout} />
    </div>
    {#if narrow}<div class="below">{@render centre(false)}</div>{/if}
  {:else if width > 0}
    <ol class="grid" aria-label="Seats">
      {#each view.seats as card (card.id)}
        <li>{@render seat(card, GRID_TOKEN, null)}</li>
      {/each}
    </ol>
    <div class="below">{@render centre(true)}</div>
  {/if}
</section>

<style>
  .stage {
    position: relative;
    height: 100%;
    overflow: hidden;
    background: var(--felt);
    isolation: isolate;
  }
  .narrow {
    height: auto;
  }
  .ring {
    position: relative;
  }
  .ring li {
    position: absolute;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .below {
    padding: var(--space-2) var(--space-3) var(--space-3);
    background: var(--felt);
  }
  .crowded:not(.narrow) {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .crowded:not(.narrow) .below {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    height: 320px;
    border-top: 4px solid var(--felt-edge);
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
    align-content: start;
    gap: var(--space-2) 2px;
    padding: var(--space-3);
    overflow-y: auto;
  }
  .narrow .grid {
    max-height: 260px;
  }
</style>
