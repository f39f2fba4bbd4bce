<!-- A heat map, with one panel for each set of bots. The chosen cell is spelt out below it. -->
<script lang="ts">
  import type { LabGrid } from '$api/generated';
  import type { Cursor } from '$lib/cursor';
  import GridTable from './GridTable.svelte';
  import Lineup from './Lineup.svelte';
  import { shadeOf } from './paint';

  const { chart, label }: { chart: LabGrid; label: string } = $props();

  /** Rough widths in pixels: of a letter, of the least cell, and of a row's token with its gaps. */
  const [LETTER, CELL, TOKEN] = [7.5, 32, 40];
  const WIDEST_NAME = 220;
  const longest = (texts: string[]): number => LETTER * Math.max(0, ...texts.map(({ length }) => length));

  let width = $state(0);
  let cursor = $state<Cursor>();
  const names = $derived(Math.min(WIDEST_NAME, TOKEN + longest(chart.rows.map(({ name }) => name))));
  const room = $derived(width - names);
  const column = $derived(Math.max(CELL, 8 + longest(chart.columns.flatMap(({ name }) => name.split(' ')))));
  /** Many long names do not fit side by side. */
  const upright = $derived(column > 1.5 * CELL && column * chart.columns.length > room);
  const fitsOneTable = $derived(
    (upright ? CELL : column) * chart.columns.length * chart.panels.length <= room,
  );
  const tables = $derived(fitsOneTable ? [chart.panels] : chart.panels.map((panel) => [panel]));
  const chosen = $derived(
    chart.panels.flatMap(({ bots, cells }) => {
      const cell = cursor && cells[cursor.row]?.[cursor.column];
      return cell ? [{ bots, ...cell }] : [];
    }),
  );
  const lineup = $derived(chosen[0]?.lineup ?? []);
</script>

<ul class="legend">
  {#each chart.legend as { text, shade, ringed, about }, index (index)}
    <li><span class={{ ringed }} style:background={shadeOf(shade)}>{text}</span>{about}</li>
  {/each}
</ul>
<div class="panels" bind:clientWidth={width}>
  {#each tables as panels, index (index)}
    <GridTable {chart} {panels} {label} {upright} {names} bind:cursor />
  {/each}
</div>
<div class={['readout', { chosen: cursor }]}>
  {#each chosen as { bots, about }, index (index)}
    <p><strong>{bots}:</strong> {about}</p>
  {:else}
    <p class="muted">{cursor ? 'Nothing was counted here.' : 'Choose a cell to have it spelt out.'}</p>
  {/each}
  {#if lineup.length > 0}<Lineup parts={lineup} />{/if}
</div>

<style>
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    margin: 0;
    padding: 0;
    color: var(--text-muted);
    font-size: var(--text-s);
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  li span {
    min-width: 28px;
    min-height: 18px;
    padding: 1px 6px;
    border-radius: 4px;
    color: var(--text);
    font-size: var(--text-xs);
    text-align: center;
  }

  .ringed {
    box-shadow: inset 0 0 0 1.5px var(--text);
    font-weight: 700;
  }

  .readout {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-s);
    background: var(--surface-raised);
    font-size: var(--text-s);
  }

  .chosen {
    position: sticky;
    bottom: var(--space-2);
    box-shadow: var(--shadow-1);
  }
</style>
