<!-- The game master's hand on the course of the game. -->
<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button, Dialog, Menu } from '$lib/components';
  import { table } from '../table.svelte';
  import CounterFields from './CounterFields.svelte';
  import EndDialog from './EndDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import LabelList from './LabelList.svelte';

  const { game }: { game: TableState } = $props();

  let joining = $state(false);
  let ending = $state(false);
  let marking = $state(false);
  const manual = $derived(game.view.manual_pacing);
  const items = $derived([
    ...(game.controls?.can_finish
      ? [{ title: 'Skip the open votings', run: () => table.act({ kind: 'skip' }) }]
      : []),
    ...(game.settings.game_master === 'bot'
      ? []
      : [
          {
            title: manual ? 'Let the game move on by itself' : 'Pace the game by hand',
            run: () => table.act({ kind: 'set_pacing', manual: !manual }),
          },
        ]),
    { title: 'Add a player…', run: () => (joining = true) },
    ...(game.view.viewer.kind === 'game_master'
      ? [{ title: 'Labels and counters…', run: () => (marking = true) }]
      : []),
    { title: 'End the game…', danger: true, run: () => (ending = true) },
  ]);
</script>

{#if game.controls}
  {const { can_start, can_finish, can_step, ripe } = $derived(game.controls)}
  {#if can_start}
    <Button size="small" variant="primary" onclick={() => table.send({ kind: 'start_votings' })}>
      Start the voting
    </Button>
  {:else if can_finish}
    <Button
      size="small"
      variant={ripe ? 'primary' : 'plain'}
      onclick={() => table.send({ kind: 'finish_voting' })}
    >
      {ripe ? 'Count the votes' : 'Count now'}
    </Button>
  {:else if can_step}
    <Button size="small" variant="primary" onclick={() => table.act({ kind: 'step' })}>Next step</Button>
  {/if}
  <Menu label="Game master" icon="ui:crown" size="small" {items}>Game master</Menu>
{/if}

{#if joining}<JoinDialog {game} bind:open={joining} />{/if}
{#if ending}<EndDialog {game} bind:open={ending} />{/if}
{#if marking}
  <Dialog bind:open={marking} title="Labels and counters of the game">
    <div class="marks">
      <LabelList {game} seat={null} reminders={game.view.reminders} editable />
      <CounterFields seat={null} tracks={game.view.tracks} />
      <p class="muted">For those of one seat, click the seat.</p>
    </div>
    {#snippet actions()}<Button variant="primary" onclick={() => (marking = false)}>Done</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .marks {
    display: grid;
    gap: var(--space-3);
    text-align: left;
  }
</style>
