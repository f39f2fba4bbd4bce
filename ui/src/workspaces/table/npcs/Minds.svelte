<!-- Whom the NPCs suspect at the position shown, and for one of them its temper and its reasons. -->
<script lang="ts">
  import { api } from '$api';
  import type { NpcMind, NpcReason, SuspicionGrid as Grid, TableState } from '$api/generated';
  import { Prose } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import EmblemToken from '../board/EmblemToken.svelte';
  import Reason from './Reason.svelte';
  import Suspicion from './Suspicion.svelte';
  import SuspicionGrid from './SuspicionGrid.svelte';

  let { game, chosenSeat = $bindable() }: { game: TableState; chosenSeat: number | null } = $props();

  const npcs = $derived(game.players.filter(({ personality }) => personality !== null));
  const npc = $derived(npcs.find(({ seat }) => seat === chosenSeat) ?? npcs[0]);
  const seat = $derived(npc?.seat);
  let about = $state<number | null>(null);
  let grid = $state.raw<Grid | null>(null);
  let mind = $state.raw<NpcMind | null>(null);

  const run = $derived([game.session, game.timeline.branch, game.rules_digest].join());
  const moment = $derived(
    [run, game.timeline.position, game.learning, npcs.map(({ personality }) => personality?.id)].join(),
  );
  $effect(() => {
    void moment;
    if (seat === undefined) return;
    let isCurrent = true;
    Promise.all([api.play.suspicions(), api.play.mind(seat, about === seat ? null : about)]).then(
      (answers) => isCurrent && ([grid, mind] = answers),
      // The game has just left the table.
      () => undefined,
    );
    return () => (isCurrent = false);
  });

  let asked = $state.raw<{ run: string; position: number; reason: NpcReason } | null>(null);
  const open = $derived(asked?.run === run ? asked : null);

  async function why(position: number): Promise<void> {
    const reason = open?.position === position ? undefined : await attempt(() => api.play.reason(position));
    asked = reason ? { run, position, reason } : null;
  }
</script>

{#if !npc}
  <p class="muted">No NPC sits at this table. Under Seat, any bot can be given a personality.</p>
{:else}
  <h3 class="eyebrow">Who suspects whom</h3>
  {#if grid && grid.rows.length > 0}
    <SuspicionGrid
      {grid}
      seats={game.view.seats}
      npc={npc.seat}
      {about}
      onpick={(row, column) => ([chosenSeat, about] = [row, column])}
    />
    {#if about === null}
      <p class="muted">
        Each row is an NPC: how sure it is, in percent, that a seat is its enemy. Pick a cell.
      </p>
    {/if}
  {:else if grid}
    <p class="muted">
      {game.learning === null ? 'They have no beliefs in this game.' : 'They are learning the rules.'}
    </p>
  {/if}
  <div class="who">
    <EmblemToken emblem={npc.personality} size={36} />
    <p>
      <strong>{npc.player.name}, {npc.personality?.name}</strong>
      <span class="muted"><Prose text={npc.personality?.about ?? ''} /></span>
    </p>
  </div>
  {#if mind}
    {#if mind.suspicion}<Suspicion suspicion={mind.suspicion} />{/if}
    <h3 class="eyebrow">What it did, and why</h3>
    <ol aria-label="Its actions">
      {#each mind.deeds as { position, phase, text, decision }, index (position)}
        <li>
          {#if phase !== mind.deeds[index - 1]?.phase}<p class="phase">{phase}</p>{/if}
          <button aria-expanded={open?.position === position} onclick={() => why(position)}>
            {text} <span class="muted">{decision}</span>
          </button>
          {#if open?.position === position}<Reason reason={open.reason} />{/if}
        </li>
      {:else}
        <li class="muted">Nothing yet.</li>
      {/each}
    </ol>
    {#if mind.temper.length > 0}
      <h3 class="eyebrow">Temper and needs</h3>
      <dl>
        {#each mind.temper as [name, value], index (index)}
          <dt class="muted">{name}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
    {/if}
  {/if}
{/if}

<style>
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .who strong {
    display: block;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .phase {
    padding-top: var(--space-1);
    color: var(--accent-strong);
    font-family: var(--font-display);
    font-weight: 600;
  }
  button {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    width: 100%;
    min-height: 24px;
    padding: 3px 0;
    border: 0;
    background: none;
    color: var(--text);
    font: inherit;
    text-align: left;
    cursor: pointer;
  }
  button:hover {
    background: var(--hover);
  }
  button span {
    flex: none;
    max-width: 45%;
    text-decoration: underline;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto 1fr auto;
    gap: 2px var(--space-3);
  }
  dd {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
