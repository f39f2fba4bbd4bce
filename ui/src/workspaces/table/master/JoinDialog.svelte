<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button, Checkbox, Dialog, Select, TextField } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import { table } from '../table.svelte';
  import { cast } from './overrides';

  let { game, open = $bindable() }: { game: TableState; open: boolean } = $props();

  let name = $state('');
  let bot = $state(true);
  let character = $state(cast()[0]?.id ?? '');
  let place = $state('');

  async function join(): Promise<void> {
    const position = place === '' ? null : Number(place);
    if (await table.send({ kind: 'join', player: { name, bot }, character, position })) open = false;
  }
</script>

<Dialog bind:open title="Add a player">
  <div>
    <TextField label="Name" bind:value={name} />
    <Select label="Character" options={optionsByName(cast())} bind:value={character} />
    <Select
      label="Place"
      options={[
        { value: '', label: 'After everyone' },
        ...game.view.seats.map((seat, index) => ({ value: String(index), label: `Before ${seat.name}` })),
      ]}
      bind:value={place}
    />
    <Checkbox label="A bot plays this seat" bind:checked={bot} />
  </div>
  {#snippet actions()}
    <Button onclick={() => (open = false)}>Cancel</Button>
    <Button variant="primary" onclick={join}>Add player</Button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: var(--space-3);
    text-align: left;
  }
</style>
