<script lang="ts">
  import Pick from './Pick.svelte';

  interface Props {
    label: string;
    value: number;
    from: number;
    to: number;
    words?: (value: number) => string;
    onchange?: () => void;
  }

  let { label, value = $bindable(), from, to, words = String, onchange }: Props = $props();

  const answers = $derived(
    Array.from({ length: to - from + 1 }, (_, at) => ({ value: from + at, label: words(from + at) })),
  );
</script>

<Pick {label} {answers} {onchange} bind:value />
