<script lang="ts">
  import { Button } from '$lib/components';
  import { app } from './app.svelte';
  import ModeBar from './mode/ModeBar.svelte';
  import { overlay } from './overlay.svelte';
  import { describe } from './shortcuts';
</script>

<header>
  <div class="mode">
    {#if app.mode}<ModeBar mode={app.mode} />{:else}<h1>Duskwright</h1>{/if}
  </div>
  <Button variant="ghost" size="small" icon="ui:search" onclick={() => (overlay.open = 'palette')}>
    Commands <kbd>{describe('Mod+K')}</kbd>
  </Button>
</header>

<style>
  header,
  .mode {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  header {
    padding: 0 var(--space-2) 0 var(--space-1);
  }

  .mode {
    flex: 1;
  }

  .mode :global(h1) {
    font-size: var(--text-l);
  }
</style>
