<script lang="ts">
  import type { RoomTimer } from '$api/generated';
  import { Button } from '$lib/components';
  import { table } from '../table/table.svelte';
  import { room } from './room.svelte';
  import { timeLeft } from './timer';

  const timer = $derived(table.state?.timer ?? null);
  const left = (): number => timeLeft(timer, Date.now());
  const set = (to: RoomTimer | null): Promise<boolean> => room.send({ kind: 'set_timer', timer: to });
  const run = (moreMinutes: number): Promise<boolean> =>
    set({ kind: 'running', until: Date.now() + left() + moreMinutes * 60_000 });
</script>

<section>
  <h3 class="eyebrow">Timer</h3>
  {#each [1, 2, 5] as minutes (minutes)}
    <Button size="small" onclick={() => run(minutes)}>+{minutes} min</Button>
  {/each}
  {#if timer?.kind === 'running'}
    <Button
      size="small"
      icon="ui:pause"
      label="Pause the timer"
      onclick={() => set({ kind: 'paused', left: left() })}
    />
  {:else if timer}
    <Button size="small" icon="ui:play" label="Resume the timer" onclick={() => run(0)} />
  {/if}
  {#if timer}<Button size="small" icon="ui:x" label="Stop the timer" onclick={() => set(null)} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-1);
  }
  h3 {
    width: 100%;
  }
</style>
