<script lang="ts">
  import type { RoomTimer } from '$api/generated';
  import { clockFace, timeLeft } from './timer';

  const { timer }: { timer: RoomTimer } = $props();

  const TICK = 250;
  let now = $state(Date.now());
  $effect(() => {
    if (timer.kind === 'paused') return;
    now = Date.now();
    const ticking = setInterval(() => (now = Date.now()), TICK);
    return () => clearInterval(ticking);
  });
  const left = $derived(timeLeft(timer, now));
</script>

<p role="timer" class={{ up: left === 0, paused: timer.kind === 'paused' }}>{clockFace(left)}</p>

<style>
  p {
    font: 600 var(--text-xxl) / 1.1 var(--font-display);
    font-variant-numeric: tabular-nums;
  }
  .up {
    color: var(--bad);
  }
  .paused {
    color: var(--text-muted);
  }
</style>
