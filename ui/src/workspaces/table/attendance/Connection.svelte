<!-- Lets a designer try what the rules do when a player drops out. -->
<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button } from '$lib/components';
  import { table } from '../table.svelte';

  const { game, seat }: { game: TableState; seat: number } = $props();

  const tell = (kind: 'disconnect' | 'connect' | 'hand_over'): Promise<boolean> =>
    table.send({ kind: 'presence', change: { kind, seat } });
</script>

{#if game.view.away.includes(seat)}
  <Button size="small" onclick={() => tell('connect')}>Reconnect</Button>
  {#if !game.view.stand_ins.includes(seat)}
    <Button size="small" onclick={() => tell('hand_over')}>Let an NPC stand in</Button>
  {/if}
{:else}
  <Button size="small" onclick={() => tell('disconnect')}>Disconnect</Button>
{/if}
