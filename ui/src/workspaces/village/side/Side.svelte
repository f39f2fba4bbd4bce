<script lang="ts">
  import type { VillageState, WorldScene } from '$api/generated';
  import { Tabs } from '$lib/components';
  import { village } from '../village.svelte';
  import Inspector from './Inspector.svelte';
  import Palette from './Palette.svelte';
  import Populations from './Populations.svelte';
  import Roster from './Roster.svelte';

  const { run, scene }: { run: VillageState; scene: WorldScene } = $props();

  const TABS = [
    { id: 'inspect', title: 'Inspect' },
    { id: 'populations', title: 'Populations' },
    { id: 'place', title: 'Place' },
  ] as const;
</script>

<aside aria-label="About the world">
  <Tabs label="About the world" tabs={TABS} bind:selected={village.tab}>
    <div class="panel-body">
      {#if village.tab === 'populations'}<Populations {run} kinds={scene.kinds} />
      {:else if village.tab === 'place'}<Palette kinds={scene.kinds} />
      {:else if run.inspection}<Inspector
          subject={run.inspection}
          kinds={scene.kinds}
          breakpoints={run.breakpoints}
        />
      {:else}<Roster frame={run.frame} kinds={scene.kinds} />{/if}
    </div>
  </Tabs>
</aside>

<style>
  aside {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border-left: 1px solid var(--border);
    background: var(--surface);
  }

  .panel-body {
    padding: var(--space-3);
    font-size: var(--text-s);
  }

  .panel-body :global(:is(ul, ol)) {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .panel-body :global(h3.eyebrow) {
    margin: var(--space-4) 0 var(--space-1);
  }
</style>
