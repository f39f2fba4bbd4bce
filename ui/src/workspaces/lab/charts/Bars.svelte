<!-- Figures as bars with their 95% intervals. Every number is written out, so nothing hides behind the mouse. -->
<script lang="ts">
  import type { LabBars } from '$api/generated';
  import Lineup from './Lineup.svelte';
  import Name from './Name.svelte';
  import { along, inkOf } from './paint';

  const { chart }: { chart: LabBars } = $props();

  const [from, to] = $derived([chart.ticks[0]?.[0] ?? 0, chart.ticks.at(-1)?.[0] ?? 1]);
  const place = (value: number): string => along(value, from, to);
  const rest = (value: number): string => along(value, to, from);
</script>

<div class="bars">
  <div class="row axis" aria-hidden="true">
    <div class="track">
      {#each chart.ticks as [value, text] (value)}<span style:left={place(value)}>{text}</span>{/each}
    </div>
  </div>
  <ul>
    {#each chart.rows as { subject, note, lineup, readings }, index (index)}
      <li class="row" style:--ink={inkOf(subject)}>
        <div class="name" style:grid-row="span {readings.length}"><Name {subject} {note} /></div>
        {#each readings as reading, series (series)}
          <span class="series truncate" title={chart.series[series]}>{chart.series[series]}</span>
          <div class="track" aria-hidden="true">
            {#each chart.ticks as [value] (value)}<i class="tick" style:left={place(value)}></i>{/each}
            {#if reading}
              <i
                class="lab-fill bar"
                data-series={series}
                style:left={place(Math.min(0, reading.value))}
                style:right={rest(Math.max(0, reading.value))}
              ></i>
              <i class="whisker" style:left={place(reading.low)} style:right={rest(reading.high)}></i>
            {/if}
            {#if chart.mark !== null}<i class="mark" style:left={place(chart.mark)}></i>{/if}
          </div>
          <strong>{reading?.text ?? '–'}</strong>
          <span class="margin">{reading?.margin}</span>
        {/each}
        {#if lineup.length > 0}<div class="lineup"><Lineup parts={lineup} /></div>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .bars {
    display: grid;
    grid-template-columns: fit-content(28%) fit-content(130px) minmax(120px, 1fr) auto auto;
    column-gap: var(--space-3);
    font-variant-numeric: tabular-nums;
  }

  ul,
  .row {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 6px 0;
    border-top: 1px solid var(--border);
  }

  .name {
    min-width: 110px;
  }

  .track {
    position: relative;
    grid-column: 3;
    height: 20px;
    margin-right: var(--space-2);
  }

  .axis span {
    position: absolute;
    translate: -50%;
    white-space: nowrap;
  }

  .axis,
  .series,
  .margin {
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  .series {
    grid-column: 2;
    text-align: end;
  }

  .margin {
    white-space: nowrap;
  }

  strong {
    min-width: 42px;
    font-size: var(--text-s);
    font-weight: 620;
    text-align: end;
  }

  i {
    position: absolute;
    inset-block: 0;
  }

  .tick {
    border-left: 1px solid var(--border);
  }

  .mark {
    border-left: 1px dashed var(--text-muted);
  }

  .bar {
    inset-block: 3px;
    border-radius: 2px;
  }

  .whisker {
    inset-block: 6px;
    border-inline: 1.5px solid var(--text);
    background: linear-gradient(var(--text), var(--text)) center / 100% 1.5px no-repeat;
  }

  .bar,
  .whisker {
    transition:
      left var(--quick),
      right var(--quick);
  }

  .lineup {
    grid-column: 1 / -1;
    padding: 6px 0 2px;
    contain: inline-size;
  }
</style>
