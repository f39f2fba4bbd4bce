<script lang="ts">
  import type { ModeCard, SessionSummary } from '$api/generated';
  import { lookOf } from '$app/mode/card';
  import { deleteSession, exportSession, isWorldRun, openSession, renameSession } from '$app/sessions.svelte';
  import { Menu, Token } from '$lib/components';
  import { count } from '$lib/count';
  import { when } from './when';

  const { session, mode, now }: { session: SessionSummary; mode?: ModeCard; now: number } = $props();

  const open = (kind: 'resume' | 'replay'): void => openSession(session, kind);
</script>

<li>
  <button type="button" onclick={() => open('resume')}>
    <span class="visually-hidden">{session.finished ? 'Open' : 'Resume'}</span>
    <span class="words">
      <strong class="truncate" dir="auto">{session.name}</strong>
      <span class={['truncate', { live: !session.finished }]}>{session.status}</span>
      <small class="truncate">
        {isWorldRun(session) ? 'A world' : count(session.players, 'player')} · {when(session.updated, now)}
      </small>
    </span>
    <span class="token" aria-hidden="true">
      <Token name={session.mode_name} {...mode && lookOf(mode.look)} size={38} showName={false} />
    </span>
  </button>
  <Menu
    label="More for {session.name}"
    size="small"
    items={[
      { title: 'Replay', icon: 'ui:history', run: () => open('replay') },
      { title: 'Rename…', icon: 'ui:pencil', run: () => renameSession(session) },
      { title: 'Export…', icon: 'ui:upload', run: () => exportSession(session) },
      { title: 'Delete', icon: 'ui:trash', danger: true, run: () => deleteSession(session) },
    ]}
  />
</li>

<style>
  li,
  button {
    display: flex;
    align-items: center;
    border-radius: var(--radius-m);
  }

  li {
    padding-right: var(--space-1);
  }

  li:hover {
    background: var(--hover);
  }

  button {
    position: relative;
    flex: 1;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-2);
    outline-offset: -2px;
    text-align: left;
  }

  .token {
    display: flex;
    order: -1;
  }

  .words {
    display: grid;
    color: var(--text-muted);
    font-size: var(--text-s);
    line-height: 1.35;
  }

  strong {
    color: var(--text);
    font-size: var(--text-m);
    font-weight: 580;
    text-align: left;
  }

  .live {
    color: var(--accent);
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
