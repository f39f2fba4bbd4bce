<script lang="ts">
  import { getBuilder } from './context';
  import Pick from './Pick.svelte';

  const NEW = -1;

  let { mark = $bindable() }: { mark: number } = $props();
  const builder = getBuilder();

  const answers = $derived([
    ...builder.marks.map((name, value) => ({ value, label: `“${name.trim() || 'Marked'}”` })),
    { value: NEW, label: 'a new mark' },
  ]);

  // The first mention of a mark makes one.
  $effect(() => {
    if (builder.marks.length === 0) builder.addMark();
  });
</script>

<Pick
  label="Which mark"
  {answers}
  bind:value={() => mark, (it) => (mark = it === NEW ? builder.addMark() : it)}
/>
