<!-- The designer's hand on a seat: who plays it, and what its bot does next. -->
<script lang="ts">
  import type { TablePlayer, TableState } from '$api/generated';
  import { askNewName } from '$lib/ask.svelte';
  import { Button, Checkbox } from '$lib/components';
  import Connection from '../attendance/Connection.svelte';
  import BrainSelect from '../npcs/BrainSelect.svelte';
  import { table } from '../table.svelte';
  import ForceChoice from './ForceChoice.svelte';

  const { game, seat, player }: { game: TableState; seat: number; player: TablePlayer } = $props();

  const seated = $derived(game.players.find((other) => other.seat === seat));
  const change = (to: Partial<TablePlayer>): Promise<boolean> =>
    table.send({ kind: 'set_player', seat, player: { ...player, ...to } });

  async function rename(): Promise<void> {
    const name = await askNewName('Rename the player', player.name);
    if (name !== null) await change({ name });
  }
</script>

<h3 class="eyebrow">Player</h3>
<Checkbox label="A bot plays this seat" bind:checked={() => player.bot, (bot: boolean) => change({ bot })} />
{#if player.bot}
  <BrainSelect
    label="Plays as"
    personalities={game.personalities}
    brain={seated?.personality ? { kind: 'npc', personality: seated.personality.id } : { kind: 'random' }}
    onchange={(brain) => table.send({ kind: 'set_brain', seat, brain })}
  />
  <ForceChoice {game} {seat} label="Force its next choice" />
{/if}
<div>
  <Button
    size="small"
    icon="ui:eye"
    onclick={() => table.send({ kind: 'view_as', viewer: { kind: 'seat', seat } })}
  >
    View as this seat
  </Button>
  <Button size="small" onclick={rename}>Rename…</Button>
  {#if !game.view.ending}<Connection {game} {seat} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
