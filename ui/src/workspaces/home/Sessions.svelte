<script lang="ts">
  import type { ModeCard } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { restoreSession, sessions, startAfresh } from '$app/sessions.svelte';
  import { Button, Empty, TextField } from '$lib/components';
  import { search } from '$lib/search';
  import SessionRow from './SessionRow.svelte';

  const { modes }: { modes: readonly ModeCard[] } = $props();

  const PAGE = 30;
  const SEARCH_FROM = 8;
  const REFRESH_MS = 10_000;

  let query = $state('');
  let limit = $state(PAGE);
  let now = $state(Date.now());

  const found = $derived(
    search(sessions.all, query, (each) => `${each.name} ${each.mode_name} ${each.status}`),
  );
  const groups = $derived([
    { title: 'In progress', members: found.slice(0, limit).filter((session) => !session.finished) },
    { title: 'Finished', members: found.slice(0, limit).filter((session) => session.finished) },
  ]);

  function refresh(): void {
    if (app.workspace !== 'home') return;
    now = Date.now();
    void sessions.refresh();
  }

  // Bots play on while Home is in sight, and a terminal can change the list too.
  $effect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onfocus={refresh} />

<section aria-label="Sessions">
  <h2>Sessions</h2>
  {#if sessions.all.length >= SEARCH_FROM || query}
    <TextField label="Search sessions" hideLabel type="search" placeholder="Search" bind:value={query} />
  {/if}
  <div class="list">
    {#if sessions.failure}
      <Empty icon="broken-pottery" title="Sessions are out of reach">
        <p role="alert">{sessions.failure.message}</p>
        <Button onclick={refresh}>Try again</Button>
        {#if sessions.failure.damaged}<Button onclick={startAfresh}>Set it aside…</Button>{/if}
      </Empty>
    {:else if sessions.all.length === 0}
      <Empty icon="hourglass" title="No games yet">
        Click a mode to play it. Every move is kept here, to resume or replay.
      </Empty>
    {:else if found.length === 0}
      <p class="muted">No session matches.</p>
    {/if}
    {#each groups.filter(({ members }) => members.length > 0) as { title, members } (title)}
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {#each members as session (session.id)}
          <SessionRow {session} {now} mode={modes.find((mode) => mode.name === session.mode_name)} />
        {/each}
      </ul>
    {/each}
    {#if found.length > limit}<Button variant="ghost" onclick={() => (limit += PAGE)}>
        Show older ones
      </Button>{/if}
  </div>
  {#if sessions.deleted.length > 0}
    <details>
      <summary>Deleted in the last 30 days ({sessions.deleted.length})</summary>
      <ul>
        {#each sessions.deleted as session (session.id)}
          <li>
            <span class="truncate">{session.name}</span>
            <Button
              variant="ghost"
              size="small"
              icon="ui:undo-2"
              label="Restore {session.name}"
              onclick={() => restoreSession(session)}
            />
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-4) var(--space-3);
    border-left: 1px solid var(--border);
    background: var(--surface);
  }

  .list {
    flex: 1;
    margin: 0 calc(-1 * var(--space-2));
    overflow-y: auto;
  }

  [role='alert'] {
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .list :global(h2) {
    font-size: var(--text-l);
  }

  h3,
  .muted {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  details {
    color: var(--text-muted);
    font-size: var(--text-s);
  }

  details ul {
    max-height: 180px;
    overflow-y: auto;
  }

  summary {
    cursor: pointer;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
