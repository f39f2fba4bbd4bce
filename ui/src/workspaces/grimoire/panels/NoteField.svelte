<script lang="ts">
  import NoteField from '../../room/NoteField.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { seat, note, label }: { seat: number | null; note: string; label: string } = $props();
</script>

<NoteField
  {note}
  {label}
  disabled={storyteller.game?.is_over}
  onsave={(text) => storyteller.act({ kind: 'set_note', seat, text })}
/>
