<!-- Play, pause, step, speed, and the timeline to rewind on. -->
<script lang="ts">
  import type { VillageState } from '$api/generated';
  import { Button, Segmented } from '$lib/components';
  import { village } from './village.svelte';

  const { run, day }: { run: VillageState; day: number } = $props();

  const SPEEDS = [0.5, 1, 4, 16, 64].map((value) => ({ value, label: value < 1 ? '½×' : `${value}×` }));

  const { tick, night } = $derived(run.frame);
  const time = $derived(
    day > 0 && !run.game && !run.follows_table
      ? `${night ? 'Night' : 'Day'} ${Math.floor(tick / day) + 1} · `
      : '',
  );
</script>

<div class="transport">
  <div class="buttons">
    <Button
      variant="ghost"
      icon="ui:skip-back"
      label="Rewind to the start"
      disabled={tick <= village.firstTick}
      onclick={() => village.seek(0)}
    />
    <Button
      variant="ghost"
      icon="ui:step-back"
      label="One tick back"
      disabled={tick <= village.firstTick}
      onclick={() => village.seek(tick - 1)}
    />
    <Button
      variant="primary"
      icon={village.playing ? 'ui:pause' : 'ui:play'}
      label={village.playing ? 'Pause the world' : 'Run the world'}
      onclick={() => village.setPlaying(!village.playing)}
    />
    <Button variant="ghost" icon="ui:step-forward" label="One tick on" onclick={() => village.step()} />
  </div>
  <div class="timeline">
    <input
      type="range"
      aria-label="Tick"
      min={village.firstTick}
      max={run.end}
      value={tick}
      oninput={(event) => village.seek(event.currentTarget.valueAsNumber)}
    />
    {#each run.edits.slice(-60) as edit (edit)}<i style:left="{(100 * edit) / Math.max(1, run.end)}%"
      ></i>{/each}
  </div>
  <span class="time muted">{time}tick {tick.toLocaleString('en')}</span>
  <Segmented label="Speed" hideLabel options={SPEEDS} bind:value={village.speed.value} />
</div>

<style>
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  .buttons {
    display: flex;
    gap: 2px;
  }

  .timeline {
    position: relative;
    flex: 1;
    min-width: 90px;
  }

  input {
    display: block;
    width: 100%;
    margin: 0;
    accent-color: var(--accent);
  }

  i {
    position: absolute;
    bottom: -6px;
    width: 2px;
    height: 5px;
    background: var(--info);
  }

  .time {
    min-width: 128px;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }
</style>
