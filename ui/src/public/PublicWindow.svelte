<!-- The window for the room. It is sent the public view, and may call no command of the studio. -->
<script lang="ts">
  import { Channel, invoke } from '@tauri-apps/api/core';
  import type { PublicTable, PublicUpdate } from '$api/generated';
  import { Empty } from '$lib/components';
  import TimerFace from '../workspaces/room/TimerFace.svelte';
  import { art } from '../workspaces/table/board/art.svelte';
  import Board from '../workspaces/table/board/Board.svelte';
  import { isStory } from '../workspaces/table/log';

  /** A larger window is read from further away, so all of it grows. */
  const NATURAL = { width: 1100, height: 680 };
  const MOST_NEWS = 14;

  let table = $state.raw<PublicTable | null>(null);
  let width = $state(NATURAL.width);
  let height = $state(NATURAL.height);
  const scale = $derived(Math.min(width / NATURAL.width, height / NATURAL.height));
  const news = $derived((table?.view.log ?? []).filter(isStory).slice(-MOST_NEWS));

  const images: Record<string, string | undefined> = {};
  function show(update: PublicUpdate): void {
    Object.assign(images, update.images);
    if (Object.keys(update.images).length > 0) art.use((path) => Promise.resolve(images[path] ?? null));
    table = update.table;
    art.cast = table?.view.claimable ?? [];
  }
  void invoke('watch', { updates: new Channel(show) });
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

<main style:width="{width / scale}px" style:height="{height / scale}px" style:scale>
  {#if table}
    <Board
      view={table.view}
      bots={[]}
      narrow={false}
      status=""
      paused={false}
      busy={false}
      highlighted={null}
      onact={() => Promise.resolve(false)}
      oninspect={() => {}}
    >
      {#snippet controls()}
        {#if table?.standing}<p class="standing" role="status">{table.standing}</p>{/if}
      {/snippet}
    </Board>
    <aside>
      <h1 dir="auto">{table.mode_name}</h1>
      {#if table.timer}<TimerFace timer={table.timer} />{/if}
      <ol aria-label="News">
        {#each news as { number, kind, speaker, text } (number)}
          <li class={kind} dir="auto">
            {#if speaker}<strong>{speaker}:</strong>{/if}
            {text}
          </li>
        {/each}
      </ol>
    </aside>
  {:else}
    <div class="empty">
      <Empty icon="round-table" title="The table is empty">
        <p>Once a game begins, this window shows what everyone may know.</p>
      </Empty>
    </div>
  {/if}
</main>

<style>
  main {
    position: fixed;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 260px;
    transform-origin: 0 0;
  }
  .empty {
    grid-column: 1 / -1;
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-4);
    border-left: 1px solid var(--border);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: var(--text-xl);
  }
  /* What does not fit leaves by the top. */
  ol {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    gap: var(--space-2);
    min-height: 0;
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  .phase,
  .ending,
  .standing {
    color: var(--accent-strong);
    font: 600 var(--text-l) / 1.2 var(--font-display);
  }
</style>
