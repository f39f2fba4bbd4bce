<script lang="ts">
  import { Button } from '$lib/components';
  import { overlay } from './overlay.svelte';
  import { describe } from './shortcuts';
</script>

<header>
  <div class="mode"><h1>Duskwright</h1></div>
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

  h1 {
    font-size: var(--text-l);
  }
</style>
