<!-- The game master's own words on a seat, in any mode. -->
<script lang="ts">
  import type { TableState } from '$api/generated';
  import { askText } from '$lib/ask.svelte';
  import { Button } from '$lib/components';
  import NoteField from './NoteField.svelte';
  import { room } from './room.svelte';

  const { game, seat }: { game: TableState; seat: number } = $props();

  $effect(() => room.follow(game));
  const jottings = $derived(room.seat(game, seat)?.jottings);

  const remind = (text: string, on: boolean): Promise<boolean> =>
    room.send({ kind: 'set_reminder', seat, text, on });

  async function add(): Promise<void> {
    const text = await askText({ title: 'Add a reminder', label: 'Only you see it', action: 'Add' });
    if (text !== null) await remind(text, true);
  }
</script>

{#if jottings}
  <h3 class="eyebrow">Your reminders</h3>
  <div>
    {#each jottings.reminders as text (text)}
      <Button size="small" icon="ui:x" aria-label="Remove {text}" onclick={() => remind(text, false)}>
        <bdi class="truncate">{text}</bdi>
      </Button>
    {/each}
    <Button size="small" icon="ui:plus" onclick={add}>Add a reminder…</Button>
  </div>
  {#key seat}
    <NoteField
      note={jottings.note}
      label="Note on this player"
      onsave={(text) => room.send({ kind: 'set_note', seat, text })}
    />
  {/key}
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  bdi {
    max-width: 180px;
  }
</style>
