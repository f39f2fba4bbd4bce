<!-- One character's reminder tokens, each a click from a seat. -->
<script lang="ts">
  import type { ReminderToken } from '$api/generated';
  import { seatDatum } from '../data';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { role }: { role: string } = $props();
  const tokens = $derived(storyteller.game?.reminders_at_hand.filter(({ source }) => source === role) ?? []);

  async function place(token: ReminderToken): Promise<void> {
    const seats = storyteller.game?.seats.map(({ id }) => seatDatum(id)) ?? [];
    const seat = await storyteller.choose(`Who gets “${token.text}”?`, seats);
    if (seat?.kind === 'seat') await storyteller.act({ kind: 'add_reminder', seat: seat.value, token });
  }
</script>

{#if tokens.length > 0}
  <div class="g-row">
    {#each tokens as token (token.text)}
      <button class="g-chip" aria-label="Place {token.text}" onclick={() => place(token)}>
        <RoleToken id={role} size={20} /><span class="truncate" dir="auto">{token.text}</span>
      </button>
    {/each}
  </div>
{/if}
