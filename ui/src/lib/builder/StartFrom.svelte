<script lang="ts" generics="Value">
  import { confirm } from '$lib/ask.svelte';
  import { Button } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import type { Answer } from './answers';
  import Pick from './Pick.svelte';

  interface Props {
    starters: Answer<Value>[];
    /** There is work that a copy would replace. */
    replaces: boolean;
    onpick: (starter: Value) => void;
  }

  const NONE = -1;

  const { starters, replaces, onpick }: Props = $props();

  // The choice is confirmed by the button, since arrow keys in a select would otherwise copy at each step.
  let picked = $state(NONE);
  const answers = $derived([
    { value: NONE, label: 'Start from…' },
    ...starters.map((it, value) => ({ ...it, value })),
  ]);

  async function copy(): Promise<void> {
    const starter = starters[picked];
    if (!starter) return;
    if (
      replaces &&
      !(await confirm({ title: 'Replace what you have built?', action: 'Replace', danger: true }))
    )
      return;
    picked = NONE;
    onpick(starter.value);
  }
</script>

<span class="start">
  <Pick label="Start from" {answers} bind:value={picked} />
  <Button size="small" icon="ui:copy" disabled={picked === NONE} onclick={() => attempt(copy)}>
    Copy it
  </Button>
</span>

<style>
  .start {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-s);
  }
</style>
