<!-- Stands in for the Table's own screens while a script is set up or run. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { Button } from '$lib/components';
  import { table } from '../table/table.svelte';
  import './grimoire.css';
  import Grimoire from './Grimoire.svelte';
  import Setup from './setup/Setup.svelte';
  import { storyteller } from './storyteller.svelte';

  const { children }: { children: Snippet } = $props();

  $effect(() => {
    if (table.state) untrack(() => void storyteller.follow());
  });
  const playing = $derived(table.settingUp ? null : table.state);

  async function back(): Promise<void> {
    await table.send({ kind: 'view_as', viewer: { kind: 'game_master' } });
    storyteller.atTheTable = false;
  }
</script>

{#if storyteller.preparing}
  {#key storyteller.preparing}<Setup {...storyteller.preparing} />{/key}
{:else if playing && storyteller.game && !storyteller.atTheTable}
  <Grimoire game={storyteller.game} state={playing} />
{:else if playing && storyteller.game}
  <div class="table">
    <div class="g-row back">
      <Button size="small" icon="ui:arrow-left" onclick={back}>
        {playing.home.kind === 'game_master' ? 'Back to the grimoire' : 'Open the grimoire'}
      </Button>
      <span class="g-small">
        {playing.home.kind === 'game_master'
          ? 'The same game, with the timeline and each player’s view.'
          : 'Every token, and what came of each step of the night.'}
      </span>
    </div>
    {@render children()}
  </div>
{:else if !playing || storyteller.loaded}
  {@render children()}
{/if}

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .back {
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--border);
  }
</style>
