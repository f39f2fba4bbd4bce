<script lang="ts">
  import type { Sight, TableState } from '$api/generated';
  import { Select } from '$lib/components';
  import Jottings from '../../room/Jottings.svelte';
  import Things from '../board/Things.svelte';
  import { viewerSeat } from '../datum';
  import LabelList from '../master/LabelList.svelte';
  import SeatOverrides from '../master/SeatOverrides.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import PlayerControls from './PlayerControls.svelte';

  let { game, chosenSeat = $bindable() }: { game: TableState; chosenSeat: number | null } = $props();

  const LEADS: Record<Sight, string> = {
    hidden: 'Not known to you',
    appearance: 'Appears to be',
    snapshot: 'Was shown to you as',
    own: 'You are',
    revealed: 'Is',
  };
  const cards = $derived([...game.view.seats, ...game.view.slots]);
  const card = $derived(
    cards.find(({ id }) => id === (chosenSeat ?? viewerSeat(game.view.viewer))) ?? cards[0],
  );
  const player = $derived(game.players.find(({ seat }) => seat === card?.id)?.player);
  const overrides = $derived(game.view.viewer.kind === 'game_master' && game.controls !== null);
  const reminders = $derived(
    overrides
      ? game.labels.filter(({ seat }) => seat === card?.id).map(({ reminder }) => reminder)
      : (card?.reminders ?? []),
  );
</script>

{#if card}
  <Select
    label="Seat"
    hideLabel
    options={cards.map(({ id, name }) => ({ value: String(id), label: name }))}
    bind:value={() => String(card.id), (id: string) => (chosenSeat = Number(id))}
  />
  <CharacterCard
    character={card.character}
    team={card.team}
    size={44}
    lead={LEADS[card.sight]}
    dead={!card.enabled}
  />
  {#if card.dealt}<p>Was dealt <strong>{card.dealt.name}</strong>.</p>{/if}
  {#if card.believed}<p>Believes to be <strong>{card.believed.name}</strong>.</p>{/if}
  <Things piles={card.piles} tracks={card.tracks} cardWidth={48} />
  <LabelList {game} seat={card.id} {reminders} editable={overrides} />
  {#if game.view.viewer.kind === 'game_master'}<Jottings {game} seat={card.id} />{/if}
  {#if player}<PlayerControls {game} seat={card.id} {player} />{/if}
  {#if overrides}<SeatOverrides {game} {card} />{/if}
{/if}
