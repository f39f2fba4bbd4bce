<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button, Select } from '$lib/components';
  import { positionOf, stopAt } from './stops';
  import { table } from './table.svelte';

  const { game, narrow }: { game: TableState; narrow: boolean } = $props();
  const { timeline } = $derived(game);
  const { branch, branches } = $derived(timeline);
  // All that is drawn counts the viewer's stops, not the game's actions.
  const position = $derived(stopAt(timeline, timeline.position));
  const length = $derived(timeline.stops.length - 1);
  const marks = $derived(
    timeline.marks.map((mark) => ({ ...mark, position: stopAt(timeline, mark.position) })),
  );
  const seesAll = $derived(game.view.viewer.kind === 'game_master');

  /** The room that a phase's title needs on the track. */
  const TITLE_WIDTH = 46;
  let trackWidth = $state(0);
  const spans = $derived(
    marks.map((mark, index) => {
      const share = ((marks[index + 1]?.position ?? length) - mark.position) / Math.max(length, 1);
      return { ...mark, share, titled: share * trackWidth >= TITLE_WIDTH };
    }),
  );
  const phase = $derived(marks.findLast((mark) => mark.position <= position)?.title ?? 'The deal');

  /** Where the slider is being dragged to; only the latest place is sent, one call at a time. */
  let wanted = $state<number | null>(null);
  async function seek(to: number): Promise<void> {
    const sending = wanted !== null;
    wanted = to;
    if (sending) return;
    let sent: number;
    do {
      sent = wanted;
      await table.send({ kind: 'seek', position: positionOf(timeline, sent) });
    } while (wanted !== sent);
    wanted = null;
  }
</script>

<div class="bar" role="group" aria-label="Timeline">
  <Button
    size="small"
    variant="ghost"
    icon="ui:undo-2"
    label="Undo my last move"
    disabled={timeline.position === 0 || game.activity === 'record'}
    onclick={() => table.send({ kind: 'undo' })}
  />
  <Button
    size="small"
    variant="ghost"
    icon="ui:step-back"
    label="Step back"
    disabled={position === 0}
    onclick={() => table.step(-1)}
  />
  <div class="track" bind:clientWidth={trackWidth}>
    <div class="phases" aria-hidden="true">
      {#each spans as span, index (index)}
        <span style:left="{(span.position / Math.max(length, 1)) * 100}%" style:width="{span.share * 100}%">
          {span.titled ? span.title : ''}
        </span>
      {/each}
    </div>
    <input
      type="range"
      aria-label="Position in the game"
      aria-valuetext="Action {position} of {length}, {phase}"
      min="0"
      max={length}
      value={wanted ?? position}
      oninput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  </div>
  <Button
    size="small"
    variant="ghost"
    icon="ui:step-forward"
    label="Step forward"
    disabled={timeline.position === timeline.length}
    onclick={() => table.step(1)}
  />
  {#if !narrow}<span class="count muted">{position} / {length}</span>{/if}
  {#if timeline.position < timeline.length || game.activity === 'record'}
    <Button
      size="small"
      variant="primary"
      icon="ui:git-branch"
      onclick={() => table.send({ kind: 'branch' })}
    >
      Play from here
    </Button>
  {/if}
  {#if branches.length > 1}
    <div class="branches">
      <Select
        label="Branch"
        hideLabel
        options={branches.map(({ id, label, length }, index) => ({
          value: String(id),
          label: `${index + 1}. ${label}${seesAll ? ` (${length})` : ''}`,
        }))}
        bind:value={
          () => String(branch), (id: string) => table.send({ kind: 'switch_branch', branch: Number(id) })
        }
      />
    </div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 44px;
    padding: 0 var(--space-2);
    white-space: nowrap;
  }
  .track {
    position: relative;
    flex: 1 1 120px;
    min-width: 48px;
    height: 26px;
    margin: 0 var(--space-1);
  }
  .phases {
    position: absolute;
    inset: 3px 4px;
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
  }
  .phases span {
    position: absolute;
    inset-block: 0;
    overflow: hidden;
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 20px;
    text-align: center;
  }
  .phases span:nth-child(even) {
    background: var(--accent-soft);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    appearance: none;
  }
  input::-webkit-slider-thumb {
    width: 8px;
    height: 26px;
    border: 0;
    border-radius: 4px;
    background: var(--accent);
    box-shadow: var(--shadow-1);
    appearance: none;
  }
  .count {
    min-width: 64px;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .branches {
    flex: 0 1 210px;
    min-width: 56px;
  }
</style>
