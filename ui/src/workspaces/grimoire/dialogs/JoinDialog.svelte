<script lang="ts">
  import { untrack } from 'svelte';
  import type { Grimoire } from '$api/generated';
  import { Button, Dialog, Select, TextField } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';

  const { game, onclose }: { game: Grimoire; onclose: () => void } = $props();

  const travellers = $derived(storyteller.cast?.roles.filter(({ team }) => team === 'Traveller') ?? []);
  let name = $state('');
  let role = $state(untrack(() => travellers[0]?.emblem.id ?? ''));
  let position = $state(untrack(() => game.seats.length));

  async function join(): Promise<void> {
    if (await storyteller.act({ kind: 'join', name, role, position })) onclose();
  }
</script>

<Dialog open title="Seat a traveller" {onclose}>
  <div class="g-stack">
    <TextField label="Name" maxlength={60} bind:value={name} />
    <Select
      label="Character"
      hint={storyteller.role(role)?.emblem.about ?? undefined}
      options={travellers.map(({ emblem }) => ({ value: emblem.id, label: emblem.name }))}
      bind:value={role}
    />
    <Select
      label="Sits after"
      options={game.seats.map((seat, index) => ({ value: index + 1, label: seat.name }))}
      bind:value={position}
    />
    <p class="g-small">You choose their side when you sync, which also announces them.</p>
  </div>
  {#snippet actions()}<Button variant="primary" disabled={!name.trim()} onclick={join}>
      Seat them
    </Button>{/snippet}
</Dialog>
