<!-- The map with its notices above and its controls below. -->
<script lang="ts">
  import type { VillageState, WorldScene } from '$api/generated';
  import { Button, Icon } from '$lib/components';
  import AwaitedMove from './AwaitedMove.svelte';
  import MapView from './map/MapView.svelte';
  import Transport from './Transport.svelte';
  import { village } from './village.svelte';

  const { run, scene }: { run: VillageState; scene: WorldScene } = $props();
</script>

<div class="stage" data-tick={run.frame.tick}>
  <MapView {run} {scene} />
  <div class="notices" role="status">
    {#if run.game?.[0]}
      <p>
        <Icon name={run.frame.night ? 'ui:moon' : 'ui:sun'} size={15} /><strong>{run.game[0]}</strong>
        {run.game[1]}
      </p>
    {/if}
    {#if run.follows_table && run.frame.tick === run.end}<AwaitedMove />{/if}
    {#if village.stop}<p><Icon name="ui:pause" size={15} />{village.stop}</p>{/if}
    {#if run.trouble}<p class="trouble"><Icon name="ui:triangle-alert" size={15} />{run.trouble}</p>{/if}
    {#if village.brush}
      <p>
        Click the map to place: <strong>{village.brush}</strong>
        <Button size="small" onclick={() => (village.brush = null)}>Done</Button>
      </p>
    {/if}
  </div>
  <Transport {run} day={scene.day} />
</div>

<style>
  .stage {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .notices {
    position: absolute;
    inset: var(--space-3) var(--space-3) auto;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    pointer-events: none;
  }

  .notices :global(p) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-m);
    background: var(--surface-raised);
    pointer-events: auto;
  }

  strong {
    flex: none;
  }

  .trouble {
    color: var(--warn);
  }
</style>
