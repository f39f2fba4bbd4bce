<script lang="ts">
  import type { TableState } from '$api/generated';
  import Log from '../../table/side/Log.svelte';
  import SwitchBox from './SwitchBox.svelte';

  const { table }: { table: TableState } = $props();
</script>

<div class="page">
  <section class="g-stack">
    <h3 class="eyebrow">Players’ logs keep</h3>
    <div class="g-row">
      <SwitchBox which="NightsUnrecorded" label="Night information" inverted />
      <SwitchBox which="VotesUnrecorded" label="Votes" inverted />
    </div>
  </section>
  <Log game={table} />
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  section {
    padding: var(--space-3);
    border-bottom: 1px solid var(--border);
  }
</style>
