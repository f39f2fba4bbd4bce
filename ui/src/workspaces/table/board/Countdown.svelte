<script lang="ts">
  import { minutesAndSeconds } from '$lib/clock';

  const { milliseconds, paused }: { milliseconds: number; paused: boolean } = $props();

  let elapsed = $state(0);
  $effect(() => {
    elapsed = 0;
    if (paused || milliseconds === 0) return;
    const told = performance.now();
    const timer = setInterval(() => (elapsed = performance.now() - told), 250);
    return () => clearInterval(timer);
  });
  const seconds = $derived(Math.max(0, Math.ceil((milliseconds - elapsed) / 1000)));
</script>

<span role="timer" class={{ urgent: seconds <= 10 }}>
  {minutesAndSeconds(seconds)} left
</span>

<style>
  span {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .urgent {
    color: var(--warn);
  }
</style>
