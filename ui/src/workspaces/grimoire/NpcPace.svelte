<script lang="ts">
  import type { Pace, TableState } from '$api/generated';
  import { Button, Select } from '$lib/components';
  import { PACES } from '../table/paces';
  import { table as store } from '../table/table.svelte';

  const { table }: { table: TableState } = $props();
</script>

<Select
  label="Pace"
  hideLabel
  options={PACES}
  bind:value={() => table.settings.pace, (pace: Pace) => store.setPace(pace)}
/>
<Button
  icon={table.paused ? 'ui:play' : 'ui:pause'}
  label={table.paused ? 'Let the NPCs go on' : 'Pause the NPCs'}
  variant={table.paused ? 'primary' : 'plain'}
  onclick={store.togglePause}
/>
