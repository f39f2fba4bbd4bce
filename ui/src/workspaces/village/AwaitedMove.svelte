<!-- Says that the watched game waits for a person, who can answer only at the Table. -->
<script lang="ts">
  import { app } from '$app/app.svelte';
  import { Button } from '$lib/components';
  import { statusOf } from '../table/status';
  import { table } from '../table/table.svelte';

  table.connect();
  const game = $derived(table.state);
  const notice = $derived.by(() => {
    if (!game || game.activity === 'bots_playing' || game.activity === 'over') return null;
    const isMine = game.talk === 'floor_is_open' || game.view.prompts.some(({ awaited }) => awaited);
    return isMine ? 'The game waits for your move.' : statusOf(game);
  });
</script>

{#if notice}
  <p>
    {notice}
    <Button size="small" variant="primary" onclick={() => app.send({ to: 'table', kind: 'show' })}>
      Go to the Table
    </Button>
  </p>
{/if}
