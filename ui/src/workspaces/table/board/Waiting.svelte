<script lang="ts">
  import type { WaitingNotice } from '$api/generated';
  import Countdown from './Countdown.svelte';

  const { waiting, paused }: { waiting: WaitingNotice; paused: boolean } = $props();
</script>

<div>
  <h3 role="status">{waiting.title}</h3>
  {#if waiting.text}<p dir="auto">{waiting.text}</p>{/if}
  <!-- A new notice restarts the countdown, even if it tells the same time. -->
  {#key waiting}<Countdown milliseconds={waiting.milliseconds_left} {paused} />{/key}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-m);
    background: var(--surface);
  }
  h3,
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    font: 600 var(--text-l) / 1.2 var(--font-display);
  }
</style>
