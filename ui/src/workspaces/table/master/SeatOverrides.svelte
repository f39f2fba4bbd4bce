<!-- What the game master may do to a seat whatever the rules say. -->
<script lang="ts">
  import type { SeatCard, TableState } from '$api/generated';
  import { Button, Select } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import { table } from '../table.svelte';
  import CounterFields from './CounterFields.svelte';
  import { cast, override } from './overrides';

  const { game, card }: { game: TableState; card: SeatCard } = $props();

  const seat = $derived(card.id);
  const count = $derived(game.view.seats.length);
  /** -1 for a character without a player. */
  const position = $derived(game.view.seats.findIndex(({ id }) => id === seat));
  const teams = $derived(optionsByName(table.rulebook?.teams ?? []));

  const move = (by: number): Promise<boolean> =>
    table.act({ kind: 'move', seat, position: (position + by + count) % count });
</script>

<h3 class="eyebrow">Game master</h3>
<Select
  label="Character"
  options={optionsByName(cast())}
  bind:value={
    () => card.character?.id ?? '',
    (character: string) => override({ kind: 'set_character', seat, character })
  }
/>
{#if position >= 0}
  <Select
    label="Believes to be"
    options={optionsByName(cast())}
    bind:value={
      () => (card.believed ?? card.character)?.id ?? '',
      (character: string) => override({ kind: 'set_believed', seat, character })
    }
  />
  {#if teams.length > 0}
    <Select
      label="Sides with"
      options={[{ value: '', label: 'The character’s team' }, ...teams]}
      bind:value={
        () => card.team?.id ?? '',
        (team: string) => override({ kind: 'set_alignment', seat, team: team || null })
      }
    />
    <Select
      label="Tell them that they side with"
      options={[
        { value: '', label: 'Choose a team…' },
        { value: '-', label: 'Their character’s team' },
        ...teams,
      ]}
      bind:value={
        () => '',
        (team: string) =>
          team && override({ kind: 'set_believed_alignment', seat, team: team === '-' ? null : team })
      }
    />
  {/if}
  <CounterFields {seat} tracks={card.tracks} />
  <div>
    <Button size="small" onclick={() => override({ kind: 'set_enabled', seat, enabled: !card.enabled })}>
      {card.enabled ? 'Take out of play' : 'Bring back into play'}
    </Button>
    <Button size="small" onclick={() => move(1)}>Move clockwise</Button>
    <Button size="small" onclick={() => move(-1)}>Move anticlockwise</Button>
    <Button size="small" variant="danger" onclick={() => table.act({ kind: 'leave', seat })}>
      Leave the table
    </Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
