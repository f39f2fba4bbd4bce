<script lang="ts">
  import type { VillageState, WorldScene } from '$api/generated';
  import { Tabs } from '$lib/components';
  import { type SideTab, village } from '../village.svelte';
  import Beliefs from './Beliefs.svelte';
  import Inspector from './Inspector.svelte';
  import Palette from './Palette.svelte';
  import Populations from './Populations.svelte';
  import Roster from './Roster.svelte';

  const { run, scene }: { run: VillageState; scene: WorldScene } = $props();

  const tabs = $derived<{ id: SideTab; title: string }[]>([
    { id: 'inspect', title: 'Inspect' },
    ...(run.follows_table ? [{ id: 'game', title: 'Beliefs' } as const] : []),
    { id: 'populations', title: 'Populations' },
    { id: 'place', title: 'Place' },
  ]);
  $effect(() => {
    if (!run.follows_table && village.tab === 'game') village.tab = 'inspect';
  });
</script>

<aside aria-label="About the world">
  <Tabs label="About the world" {tabs} bind:selected={village.tab}>
    <div class="panel-body">
      {#if village.tab === 'populations'}<Populations {run} kinds={scene.kinds} />
      {:else if village.tab === 'game'}<Beliefs seat={run.seat} isPast={run.frame.tick < run.end} />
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
