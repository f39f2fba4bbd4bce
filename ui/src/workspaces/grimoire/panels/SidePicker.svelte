<script lang="ts">
  import type { GrimoireSeat } from '$api/generated';
  import { Segmented } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';

  const { seat, label }: { seat: GrimoireSeat; label: string } = $props();
  const options = ['Good', 'Evil'].map((side) => ({ value: side, label: side }));
</script>

<Segmented
  {label}
  {options}
  bind:value={() => seat.side, (side) => void storyteller.act({ kind: 'set_side', seat: seat.id, side })}
/>
