<script lang="ts">
  import { TextField } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';

  const { seat, note, label }: { seat: number | null; note: string; label: string } = $props();

  // By way of its own signal, so that other changes to the game leave what is being typed alone.
  const stored = $derived(note);
  let text = $derived(stored);
</script>

<TextField
  {label}
  multiline
  rows={2}
  maxlength={2000}
  disabled={storyteller.game?.is_over}
  bind:value={text}
  onchange={() => storyteller.act({ kind: 'set_note', seat, text })}
/>
