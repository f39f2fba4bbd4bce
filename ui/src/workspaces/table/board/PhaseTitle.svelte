<script lang="ts">
  import type { TableView } from '$api/generated';
  import Glyph from './Glyph.svelte';

  const { view, large = false }: { view: TableView; large?: boolean } = $props();
</script>

<header class={{ large }}>
  <h2>
    {#if view.phase}<Glyph emblem={view.phase.phase} size={large ? 28 : 20} initial={false} />{/if}
    {view.phase?.title ?? 'Before the game'}
  </h2>
  {#if view.scene && !view.ending}<span title={view.scene.about}>{view.scene.name}</span>{/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-3);
    text-align: center;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: 0;
    color: var(--accent-strong);
    font: 600 var(--text-l) / 1.2 var(--font-display);
    letter-spacing: 0.04em;
  }
  .large {
    flex-direction: column;
  }
  .large h2 {
    font-size: 28px;
    text-shadow: 0 0 22px color-mix(in srgb, var(--accent) 40%, transparent);
  }
  span {
    color: var(--text-muted);
    font-size: var(--text-s);
    font-style: italic;
  }
</style>
