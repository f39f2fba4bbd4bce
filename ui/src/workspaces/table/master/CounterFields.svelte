<script lang="ts">
  import type { Track } from '$api/generated';
  import Stepper from '../Stepper.svelte';
  import { override } from './overrides';

  const { seat, tracks }: { seat: number | null; tracks: Track[] } = $props();
</script>

{#each tracks as { track, value } (track.id)}
  <div>
    {track.name}
    <Stepper
      name={track.name}
      {value}
      onchange={(value) => override({ kind: 'set_counter', counter: track.id, seat, value })}
    />
  </div>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
