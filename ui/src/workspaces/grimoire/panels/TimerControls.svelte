<script lang="ts">
  import { Button } from '$lib/components';
  import { timer } from '../timer.svelte';
</script>

<section class="g-stack">
  <h3 class="eyebrow">Timer</h3>
  <div class="g-row">
    {#each [1, 2, 5] as minutes (minutes)}
      <Button size="small" onclick={() => timer.add(minutes)}>+{minutes} min</Button>
    {/each}
    {#if timer.text}
      {#if timer.running}
        <Button size="small" icon="ui:pause" label="Pause the timer" onclick={timer.pause} />
      {:else}
        <Button size="small" icon="ui:play" label="Resume the timer" onclick={timer.resume} />
      {/if}
      <Button size="small" icon="ui:x" label="Stop the timer" onclick={timer.stop} />
    {/if}
  </div>
</section>
