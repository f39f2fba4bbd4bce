<!-- Who is dealt at each number of players. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { api } from '$api';
  import type { DealtCharacter, EditedLineup } from '$api/generated';
  import { Button, Dialog, Prose, Token } from '$lib/components';
  import { moved, type Cursor } from '$lib/cursor';
  import { messageOf, toast } from '$lib/toasts.svelte';
  import { rewrite, wholeText } from '../rewrite';
  import type { Workbench } from '../workbench.svelte';
  import { commonest, countOf, isComplete, totalOf, withCount, withProposal } from './counts';

  interface Props {
    bench: Workbench;
    cast: DealtCharacter[];
    initial: EditedLineup[];
    /** A line-up that is entered already, with a name for each character dealt. */
    proposal?: string[];
  }
  const { bench, cast, initial, proposal }: Props = $props();

  let lineups = $state.raw(untrack(() => (proposal ? withProposal(initial, proposal) : initial)));
  /** The one cell that Tab reaches; the arrows move it. */
  let cursor = $state<Cursor>({
    row: 0,
    column: untrack(() =>
      Math.max(
        0,
        initial.findIndex(({ size }) => size === proposal?.length),
      ),
    ),
  });
  let refusal = $state<string | null>(null);

  const largestTeam = $derived(cast.filter(({ team }) => team === cast[0]?.team).map(({ id }) => id));
  const filler = $derived(commonest(initial, largestTeam));
  const fillerName = $derived(cast.find(({ id }) => id === filler)?.name);
  const changed = $derived(lineups.filter((lineup) => !initial.includes(lineup)));
  const incomplete = $derived(changed.find((lineup) => !isComplete(lineup)));
  const fault = $derived(
    incomplete
      ? `${incomplete.players} players need ${incomplete.size} characters, not ${totalOf(incomplete)}.`
      : refusal,
  );

  function change(edit: (lineup: EditedLineup) => EditedLineup): void {
    lineups = lineups.map(edit);
    refusal = null;
  }

  function type(target: EditedLineup, character: string, input: HTMLInputElement): void {
    input.value = input.value.replace(/\D/g, '');
    change((lineup) =>
      lineup === target ? withCount(lineup, character, Number(input.value), filler) : lineup,
    );
  }

  const lacks = (lineup: EditedLineup, character: string): boolean =>
    countOf(lineup, character) === 0 && filler !== null && countOf(lineup, filler) > 0;

  function cell(
    row: number,
    column: number,
  ): Pick<HTMLAttributes<HTMLElement>, 'tabindex' | 'autofocus' | 'onfocus'> {
    const isAtCursor = row === cursor.row && column === cursor.column;
    return {
      tabindex: isAtCursor ? 0 : -1,
      autofocus: isAtCursor,
      onfocus: () => (cursor = { row, column }),
    };
  }

  function navigate(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = moved(event.key, cursor, cast.length, lineups.length + 1);
    if (!next) return;
    event.preventDefault();
    const controls = event.currentTarget.querySelectorAll<HTMLElement>('input, button');
    const control = controls[next.row * (lineups.length + 1) + next.column];
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  async function save(): Promise<void> {
    try {
      const undo = await rewrite(bench, [
        wholeText(await api.rules.writeLineups(bench.documents.buffers, changed)),
      ]);
      bench.closeDialog();
      if (undo) toast('Saved the line-ups.', { undo });
    } catch (cause) {
      refusal = messageOf(cause);
    }
  }
</script>

<Dialog open title="Line-ups" width={Math.max(620, 270 + 38 * initial.length)} onclose={bench.closeDialog}>
  <p class="muted">
    Who is dealt at each number of players.
    {#if fillerName}“{fillerName}” makes up the difference.{/if}
    A line-up that you change goes into the manifest, and replaces what the rules deal.
  </p>
  <table role="grid" aria-label="Characters by number of players" onkeydown={navigate}>
    <thead>
      <tr>
        <th scope="col">Players</th>
        {#each lineups as lineup (lineup.players)}
          <th scope="col" class={{ wrong: !isComplete(lineup), changed: changed.includes(lineup) }}>
            {lineup.players}
          </th>
        {/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each cast as { id, name, icon, colour }, row (id)}
        <tr>
          <th scope="row">
            <div>
              <Token {name} {icon} {colour} size={24} showName={false} /><span class="truncate">{name}</span>
            </div>
          </th>
          {#each lineups as lineup, column (lineup.players)}
            <td>
              <input
                class={['control', { dealt: countOf(lineup, id) > 0 }]}
                {...cell(row, column)}
                inputmode="numeric"
                maxlength="3"
                aria-label="{name} at {lineup.players} players"
                value={countOf(lineup, id) || ''}
                oninput={(event) => type(lineup, id, event.currentTarget)}
              />
            </td>
          {/each}
          <td>
            <Button
              variant="ghost"
              size="small"
              icon="ui:plus"
              label="Deal {name} in every game"
              aria-disabled={!lineups.some((lineup) => lacks(lineup, id))}
              {...cell(row, lineups.length)}
              onclick={() =>
                change((lineup) => (lacks(lineup, id) ? withCount(lineup, id, 1, filler) : lineup))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet actions()}
    <p class="rules-fault" role="alert">
      {#if fault}<Prose text={fault} />{/if}
    </p>
    <Button variant="ghost" onclick={bench.closeDialog}>Cancel</Button>
    <Button variant="primary" disabled={changed.length === 0 || !!incomplete} onclick={save}>
      Save the line-ups
    </Button>
  {/snippet}
</Dialog>

<style>
  table {
    margin-top: var(--space-3);
    border-spacing: 2px;
    font-size: var(--text-s);
  }
  .changed:not(.wrong) {
    border-radius: var(--radius-s);
    background: var(--accent);
    color: var(--on-accent);
  }
  td :global([aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }
  thead {
    position: sticky;
    z-index: 1;
    top: calc(-1 * var(--space-2));
    background: var(--surface);
    color: var(--text-muted);
  }
  th {
    font-weight: 560;
  }
  th:first-child {
    text-align: start;
  }
  th div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 150px;
  }
  td {
    padding: 0;
  }
  input {
    width: 36px;
    height: 28px;
    min-height: 0;
    padding: 0;
    border-color: var(--border);
    text-align: center;
  }
  .dealt {
    background: var(--accent-soft);
  }
  .wrong {
    color: var(--bad);
    text-decoration: underline;
  }
</style>
