<script lang="ts">
  import { TextField } from '$lib/components';

  interface Props {
    note: string;
    label: string;
    disabled?: boolean;
    onsave: (text: string) => unknown;
  }
  const { note, label, disabled, onsave }: Props = $props();

  // By way of its own signal, so that other changes to the game leave what is being typed alone.
  const stored = $derived(note);
  let text = $derived(stored);
</script>

<TextField
  {label}
  multiline
  rows={2}
  maxlength={2000}
  {disabled}
  bind:value={text}
  onchange={() => onsave(text)}
/>
