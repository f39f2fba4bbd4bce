<!-- What the keeper of the table can do while it waits for players. -->
<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button } from '$lib/components';
  import { table } from '../table.svelte';

  const { game }: { game: TableState } = $props();

  const STEP_SECONDS = 10;
  const secondsLeft = $derived(Math.ceil((game.view.waiting?.milliseconds_left ?? 0) / 1000));
  const advance = (seconds: number): Promise<boolean> => table.send({ kind: 'advance_clock', seconds });
</script>

<Button size="small" onclick={() => advance(STEP_SECONDS)}>Skip {STEP_SECONDS} s</Button>
<Button size="small" onclick={() => advance(secondsLeft)}>Stop waiting</Button>
