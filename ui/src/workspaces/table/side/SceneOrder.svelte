<!-- Where the phase has got to among its scenes. -->
<script lang="ts">
  import type { TableState } from '$api/generated';

  const { game }: { game: TableState } = $props();
  const now = $derived(game.scenes.findIndex(({ id }) => id === game.view.scene?.id));
</script>

<details open>
  <summary class="eyebrow">Order of {game.view.phase?.title}</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ol tabindex="0" aria-label="Scenes">
    {#each game.scenes as scene, place (scene.id)}
      <li class={{ past: place < now }} aria-current={place === now && 'step'} title={scene.about}>
        {scene.name}
      </li>
    {/each}
  </ol>
</details>

<style>
  details {
    flex: none;
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
  }
  summary {
    display: list-item;
    cursor: pointer;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    max-height: 128px;
    margin: var(--space-1) 0 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  li {
    padding: 1px var(--space-2);
    border: 1px solid var(--border-strong);
    border-radius: 99px;
    font-size: var(--text-xs);
  }
  .past {
    border-color: var(--border);
    color: var(--text-faint);
  }
  [aria-current='step'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
