<script lang="ts">
  import { api } from '$api';
  import { Empty } from '$lib/components';

  let dragging = $state(false);

  $effect(() => api.shell.onDragging((now) => (dragging = now)));
</script>

{#if dragging}
  <div data-drop-hint>
    <Empty icon="open-treasure-chest" title="Drop it here">
      A mode’s folder or package, a saved session, or a Clocktower script.
    </Empty>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-3);
    z-index: 90;
    display: grid;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--bg) 94%, transparent);
    pointer-events: none;
  }
</style>
