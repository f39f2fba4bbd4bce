<!-- The table for a pane beside the editor. -->
<script lang="ts">
  import { Button, Empty } from '$lib/components';
  import Game from './Game.svelte';
  import { table } from './table.svelte';

  table.connect();
</script>

{#if table.state && table.followsOpenMode}
  <Game game={table.state} />
{:else if table.loaded}
  <Empty icon="round-table" title="Play while you edit">
    <p>Start a game here. Each time you save, it is replayed under your new rules.</p>
    <Button variant="primary" onclick={table.quickStart}>Start a game</Button>
    <Button variant="ghost" onclick={table.showSetup}>Choose the line-up…</Button>
  </Empty>
{/if}
