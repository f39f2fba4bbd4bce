<!-- A row for each NPC and a column for each seat. The arrow keys move between the cells. -->
<script lang="ts">
  import type { SeatCard, SuspicionGrid } from '$api/generated';
  import { moved } from '$lib/cursor';

  interface Props {
    grid: SuspicionGrid;
    seats: SeatCard[];
    npc: number;
    about: number | null;
    onpick: (npc: number, about: number | null) => void;
  }
  const { grid, seats, npc, about, onpick }: Props = $props();

  const card = (seat: number): SeatCard | undefined => seats.find(({ id }) => id === seat);

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }, row: number, column: number): void {
    const to = moved(event.key, { row, column }, grid.rows.length, grid.seats.length);
    if (!to) return;
    event.preventDefault();
    const rows = event.currentTarget.closest('tbody')?.rows;
    const next = rows?.[to.row]?.cells[to.column + 1]?.querySelector('button');
    next?.focus();
    next?.click();
  }
</script>

<div class="scroller">
  <table aria-label="Suspicions">
    <thead>
      <tr>
        <td></td>
        {#each grid.seats as seat (seat)}
          <th scope="col" class={{ out: !card(seat)?.enabled }}><span>{card(seat)?.name}</span></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each grid.rows as { seat, enemy }, row (seat)}
        <tr>
          <th scope="row" class={{ out: !card(seat)?.enabled, chosen: seat === npc }}>
            <span>{card(seat)?.name}</span>
          </th>
          {#each grid.seats as other, column (other)}
            {const percent = $derived(enemy[column] ?? 0)}
            {const chosen = $derived(seat === npc && other === (about ?? npc))}
            {const text = $derived(
              other === seat
                ? `The mind of ${card(seat)?.name}`
                : `${card(seat)?.name} suspects ${card(other)?.name}: ${percent}%`,
            )}
            <td>
              <button
                aria-label={text}
                title={text}
                aria-pressed={chosen}
                tabindex={chosen ? 0 : -1}
                class={{ sure: percent === 100 }}
                style:--share="{other === seat ? 0 : Math.round(percent * 0.48)}%"
                onclick={() => onpick(seat, other === seat ? null : other)}
                onkeydown={(event) => move(event, row, column)}
              >
                {other === seat ? '' : percent}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }
  table {
    border-spacing: 0;
    font-size: 11px;
  }
  th,
  td {
    padding: 0;
    font-weight: 500;
  }
  th span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [scope='col'] {
    vertical-align: bottom;
  }
  [scope='col'] span {
    max-height: 56px;
    margin: 0 auto 3px;
    rotate: 180deg;
    writing-mode: vertical-rl;
  }
  [scope='row'] {
    position: sticky;
    left: 0;
    background: var(--surface);
    text-align: right;
  }
  [scope='row'] span {
    max-width: 56px;
    padding-right: 4px;
  }
  .out {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .chosen {
    color: var(--accent-strong);
    font-weight: 700;
  }
  button {
    display: block;
    width: 24px;
    height: 24px;
    padding: 0;
    border: 1px solid var(--surface);
    border-radius: 4px;
    outline-offset: -2px;
    background: color-mix(in srgb, var(--bad) var(--share), var(--surface-sunken));
    color: var(--text);
    font: inherit;
    font-variant-numeric: tabular-nums;
    cursor: pointer;
  }
  .sure {
    font-size: 10px;
    font-weight: 700;
  }
  [aria-pressed='true'] {
    border: 2px solid var(--accent);
  }
</style>
