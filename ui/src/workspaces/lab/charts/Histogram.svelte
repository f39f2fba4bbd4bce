<script lang="ts">
  import type { LabHistogram } from '$api/generated';
  import { stepThrough } from '$lib/keys';
  import { along } from './paint';

  const { chart, label }: { chart: LabHistogram; label: string } = $props();
  const id = $props.id();
  /** With more bars than this, their numbers would touch. */
  const MOST_NUMBERED = 22;

  let chosen = $state<number>();
  const tallest = $derived(chart.bins.map(([, readings]) => Math.max(...readings.map(({ value }) => value))));
  const top = $derived(Math.max(...tallest));
  const current = $derived(Math.min(chosen ?? tallest.indexOf(top), chart.bins.length - 1));
  const numbered = $derived(chart.bins.length * chart.series.length <= MOST_NUMBERED);

  function sentence(index: number): string {
    const [name, readings = []] = chart.bins[index] ?? [];
    const shares = readings.map(({ text }, series) => `${chart.series[series]}: ${text} of games.`);
    return `${chart.unit}: ${name}. ${shares.join(' ')}`;
  }

  function move(event: KeyboardEvent): void {
    const next = stepThrough(event.key, current, chart.bins.length);
    if (next === undefined) return;
    event.preventDefault();
    chosen = next;
  }
</script>

<ul class="legend">
  {#each chart.series as name, series (series)}
    <li><i class="lab-fill" data-series={series}></i>{name}</li>
  {/each}
</ul>
<div
  class="plot"
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-orientation="horizontal"
  aria-activedescendant="{id}-{current}"
  onkeydown={move}
>
  {#each chart.bins as [name, readings], index (index)}
    <div
      class="bin"
      id="{id}-{index}"
      role="option"
      tabindex="-1"
      aria-selected={index === current}
      onpointerenter={() => (chosen = index)}
    >
      <span class="visually-hidden">{sentence(index)}</span>
      <div class="columns" aria-hidden="true">
        {#each readings as { value }, series (series)}
          <i class="lab-fill" data-series={series} style:height={along(value, 0, top)}>
            {#if numbered && value >= 0.005}<small>{Math.round(100 * value)}%</small>{/if}
          </i>
        {/each}
      </div>
      <span aria-hidden="true">{name}</span>
    </div>
  {/each}
</div>
<p class="lab-note">{sentence(current)}</p>

<style>
  .legend {
    display: flex;
    gap: var(--space-4);
    margin: 0;
    padding: 0;
    color: var(--text-muted);
    font-size: var(--text-s);
    list-style: none;
  }

  .legend li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .legend i {
    width: 20px;
    height: 12px;
    border-radius: 2px;
  }

  .plot {
    display: flex;
    justify-content: center;
    border-radius: var(--radius-s);
  }

  .bin {
    flex: 1;
    min-width: 0;
    max-width: 110px;
    padding: 20px 0 2px;
    border-radius: var(--radius-s);
    outline: 0;
    color: var(--text-muted);
    font-size: var(--text-xs);
    text-align: center;
    white-space: nowrap;
  }

  [aria-selected='true'] {
    background: var(--hover);
    color: var(--text);
  }

  .columns {
    display: flex;
    align-items: flex-end;
    gap: 2px;
    height: 130px;
    margin-bottom: 3px;
    padding: 0 8%;
    border-bottom: 1px solid var(--border-strong);
  }

  .columns i {
    position: relative;
    flex: 1;
    border-radius: 3px 3px 0 0;
    font-style: normal;
    transition: height var(--quick);
  }

  small {
    position: absolute;
    bottom: 100%;
    left: 50%;
    font-size: 11px;
    translate: -50%;
  }
</style>
