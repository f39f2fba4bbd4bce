<!-- The mode as its players meet it: its characters, its order of play, and a game in progress. -->
<script lang="ts">
  import { app } from '$app/app.svelte';
  import { Tabs } from '$lib/components';
  import LiveTable from '../table/LiveTable.svelte';
  import { layout } from './layout.svelte';
  import Cast from './panels/Cast.svelte';
  import PhaseGraph from './panels/PhaseGraph.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  const TABS = [
    { id: 'characters', title: 'Characters' },
    { id: 'graph', title: 'Graph' },
    { id: 'table', title: 'Live table' },
  ] as const;
</script>

<div class="rules-pane">
  <Tabs label="Views of the mode" tabs={TABS} bind:selected={layout.beside.value}>
    {#if layout.beside.value === 'characters'}<Cast {bench} />
    {:else if layout.beside.value === 'graph'}<PhaseGraph {bench} />
    {:else if app.workspace === 'rules'}<LiveTable />{/if}
  </Tabs>
</div>
