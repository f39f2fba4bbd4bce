<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button, Checkbox, Dialog } from '$lib/components';
  import { override } from './overrides';

  let { game, open = $bindable() }: { game: TableState; open: boolean } = $props();

  const wins = $state<Record<number, boolean>>({});

  async function end(): Promise<void> {
    const winners = game.view.seats.map(({ id }) => id).filter((id) => wins[id]);
    if (await override({ kind: 'end', winners: winners.sort((a, b) => a - b) })) open = false;
  }
</script>

<Dialog bind:open title="End the game">
  <fieldset>
    <legend>Who wins?</legend>
    {#each game.view.seats as { id, name, character } (id)}
      <Checkbox
        label={character ? `${name} (${character.name})` : name}
        bind:checked={() => wins[id] ?? false, (checked: boolean) => (wins[id] = checked)}
      />
    {/each}
  </fieldset>
  {#snippet actions()}
    <Button onclick={() => (open = false)}>Cancel</Button>
    <Button variant="danger" onclick={end}>End the game</Button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    border: 0;
    text-align: left;
  }
  legend {
    margin-bottom: var(--space-2);
  }
</style>
