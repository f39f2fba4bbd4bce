<!-- Some of a heat map's panels, side by side under one column of names. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { LabGrid, LabPanel } from '$api/generated';
  import { moved, type Cursor } from '$lib/cursor';
  import Name from './Name.svelte';
  import { shadeOf } from './paint';

  interface Props {
    chart: LabGrid;
    panels: LabPanel[];
    label: string;
    upright: boolean;
    /** The width of the rows' names, in pixels. */
    names: number;
    /** Within a panel, and shared by all, so that one cell is read across all bots. */
    cursor: Cursor | undefined;
  }

  let { chart, panels, label, upright, names, cursor = $bindable() }: Props = $props();

  let side = $state(0);
  const across = $derived(chart.columns.length);
  const stop = $derived({
    row: cursor?.row ?? 0,
    column: Math.min(side, panels.length - 1) * across + (cursor?.column ?? 0),
  });

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = moved(event.key, stop, chart.rows.length, across * panels.length);
    if (!next) return;
    event.preventDefault();
    const cells = event.currentTarget.querySelectorAll<HTMLElement>('[role=gridcell]');
    cells[next.row * across * panels.length + next.column]?.focus();
  }

  async function choose(cell: HTMLElement, panel: number, place: Cursor): Promise<void> {
    [side, cursor] = [panel, place];
    await tick();
    // Clear of the readout, which floats over the foot of the chart.
    cell.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="scroller">
  <table role="grid" aria-label="{label}: {panels.map(({ bots }) => bots).join(', ')}" onkeydown={move}>
    <thead>
      <tr>
        <th class="corner" scope="col" rowspan="2" style:min-width="{names}px">{chart.row_title}</th>
        {#each panels as { bots }, index (index)}
          <th class="group" scope="colgroup" colspan={across}>
            <strong>{bots}</strong> · {chart.column_title}
          </th>
        {/each}
      </tr>
      <tr>
        {#each panels.keys() as index (index)}
          {#each chart.columns as { name }, column (column)}
            <th
              scope="col"
              class={{ upright, first: column === 0 }}
              style:width="{100 / across / panels.length}%"
            >
              <span dir="auto">{name}</span>
            </th>
          {/each}
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each chart.rows as subject, row (row)}
        <tr>
          <th scope="row"><Name {subject} size={20} /></th>
          {#each panels as panel, index (index)}
            {#each panel.cells[row] ?? [] as cell, column (column)}
              <td
                role="gridcell"
                class={{ first: column === 0, blank: !cell }}
                title={cell?.about}
                tabindex={stop.row === row && stop.column === index * across + column ? 0 : -1}
                aria-selected={cursor?.row === row && cursor.column === column}
                onfocus={(event) => choose(event.currentTarget, index, { row, column })}
              >
                <div class={{ ringed: cell?.ringed }} style:background={cell && shadeOf(cell.shade)}>
                  {cell?.text}
                </div>
              </td>
            {/each}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    padding: 2px;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-spacing: 2px;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0;
  }

  .first,
  .group {
    padding-left: var(--space-2);
  }

  thead th {
    color: var(--text-muted);
    font-weight: 540;
    line-height: 1.25;
    vertical-align: bottom;
  }

  .group,
  .corner {
    text-align: start;
  }

  strong {
    color: var(--text);
    font-size: var(--text-s);
    font-weight: 620;
  }

  .corner {
    white-space: nowrap;
  }

  tbody th {
    font-size: var(--text-s);
  }

  .upright span {
    max-height: 110px;
    writing-mode: vertical-rl;
    text-align: start;
    rotate: 180deg;
  }

  td {
    outline: 0;
    cursor: pointer;
    scroll-margin-block: var(--space-5) 190px;
  }

  td div {
    min-width: 27px;
    height: 28px;
    border-radius: 4px;
    line-height: 28px;
    text-align: center;
    white-space: nowrap;
  }

  .blank div {
    background: radial-gradient(circle, var(--border-strong) 1px, transparent 1.5px);
  }

  .ringed {
    box-shadow: inset 0 0 0 1.5px var(--text);
    font-weight: 700;
  }

  [aria-selected='true'] div {
    outline: 2px dotted var(--accent);
  }

  td:focus div {
    outline-style: solid;
  }
</style>
