<!-- The mode as its players meet it: its characters, its order of play, and a game in progress. -->
<script lang="ts">
  import { app } from '$app/app.svelte';
  import { Tabs } from '$lib/components';
  import LiveTable from '../table/LiveTable.svelte';
  import LiveWorld from '../village/LiveWorld.svelte';
  import { layout } from './layout.svelte';
  import Cast from './panels/Cast.svelte';
  import PhaseGraph from './panels/PhaseGraph.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  const GAME_TABS = [
    { id: 'characters', title: 'Characters' },
    { id: 'graph', title: 'Graph' },
    { id: 'table', title: 'Live table' },
  ] as const;
  const WORLD_TABS = [{ id: 'world', title: 'Live world' }] as const;

  const tabs = $derived([
    ...(app.mode?.card.is_world ? [] : GAME_TABS),
    ...(app.mode?.card.has_world ? WORLD_TABS : []),
  ]);
  const shown = $derived((tabs.find(({ id }) => id === layout.beside.value) ?? tabs[0])?.id ?? 'characters');
</script>

<div class="rules-pane">
  <Tabs label="Views of the mode" {tabs} bind:selected={() => shown, (id) => (layout.beside.value = id)}>
    {#if shown === 'characters'}<Cast {bench} />
    {:else if shown === 'graph'}<PhaseGraph {bench} />
    {:else if app.workspace === 'rules' && shown === 'world'}<LiveWorld />
    {:else if app.workspace === 'rules'}<LiveTable />{/if}
  </Tabs>
</div>
