<!-- The running world beside the editor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, Empty } from '$lib/components';
  import Stage from './Stage.svelte';
  import { startRun } from './starting';
  import { village } from './village.svelte';

  $effect(() => untrack(() => village.attend()));
</script>

<div>
  {#if village.state?.follows_open_mode && village.scene}
    <Stage run={village.state} scene={village.scene} />
  {:else}
    <Empty icon="village" title="The world is not running">
      <p>Run it here, and each template that you save takes effect at once.</p>
      <Button variant="primary" icon="ui:play" onclick={() => startRun()}>Start the world</Button>
    </Empty>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
