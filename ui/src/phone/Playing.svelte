<script lang="ts">
  import { untrack } from 'svelte';
  import type { PhoneBook, PhoneScene } from '$api/generated';
  import { Icon } from '$lib/components';
  import { promptKey } from '../workspaces/table/board/answering.svelte';
  import { viewerCard } from '../workspaces/table/datum';
  import Guide from './Guide.svelte';
  import Identity from './Identity.svelte';
  import LogPage from './LogPage.svelte';
  import { Notebook } from './notebook.svelte';
  import Notes from './Notes.svelte';
  import Town from './Town.svelte';
  import { visit } from './visit.svelte';

  const { book, scene }: { book: PhoneBook; scene: PhoneScene } = $props();

  type Tab = 'town' | 'log' | 'notes' | 'guide';
  const CALLS = '[aria-label="You are awake"], [aria-label="The vote"], .prompt.awaited';
  /** The ring is laid out only once it has been measured. */
  const LAYOUT_MS = 100;
  const notebook = new Notebook(untrack(() => book.game));
  const me = $derived(viewerCard(scene.view));
  let touched = $state(false);
  let focusedSeat = $state<number | null>(null);

  /** What the game wants of this player. Something new brings the town back into view. */
  const call = $derived(
    [
      ...scene.view.prompts.filter(({ awaited }) => awaited).map(promptKey),
      scene.card && JSON.stringify([scene.card.title, scene.card.text, scene.card.players, scene.card.roles]),
      scene.vote && `${scene.vote.kind} ${scene.vote.nominee}`,
    ]
      .filter(Boolean)
      .join(),
  );
  let tab = $state<Tab>('town');
  $effect(() => {
    const isTyping = document.activeElement?.matches('input, textarea');
    if (call === '' || isTyping) return;
    tab = 'town';
    const timer = setTimeout(
      () => document.querySelector(CALLS)?.scrollIntoView({ block: 'nearest' }),
      LAYOUT_MS,
    );
    return () => clearTimeout(timer);
  });

  const chatted = $derived(visit.log.findLast(({ kind, spoken }) => kind === 'chat' && !spoken)?.number ?? 0);
  let chatRead = $state(0);
  $effect(() => {
    if (tab === 'log') chatRead = chatted;
  });

  const tabs = $derived<{ id: Tab; title: string; icon: string; news?: boolean }[]>([
    { id: 'town', title: 'Town', icon: 'ui:users', news: call !== '' },
    { id: 'log', title: 'Log', icon: 'ui:message-circle', news: chatted > chatRead },
    { id: 'notes', title: 'Notes', icon: 'ui:pencil' },
    { id: 'guide', title: book.script ? 'Script' : 'Rules', icon: 'ui:book-open' },
  ]);

  function openNotes(seat: number): void {
    if (seat === me?.id) touched = !touched;
    else [focusedSeat, tab] = [seat, 'notes'];
  }
</script>

<Identity {book} {scene} {me} {notebook} bind:touched />
<main data-tab={tab}>
  {#if tab === 'town'}
    <Town {book} {scene} {notebook} unveiled={touched || !me} onseat={openNotes} />
  {:else if tab === 'log'}
    <LogPage {scene} />
  {:else if tab === 'notes'}
    <Notes {book} {scene} {notebook} {focusedSeat} />
  {:else}
    <Guide {book} />
  {/if}
</main>
<nav aria-label="Pages">
  {#each tabs as { id, title, icon, news } (id)}
    <button aria-current={tab === id ? 'page' : undefined} onclick={() => ([tab, focusedSeat] = [id, null])}>
      <Icon name={icon} size={20} />{title}
      {#if news && tab !== id}<span class="dot" role="img" aria-label="Something new"></span>{/if}
    </button>
  {/each}
</nav>

<style>
  main {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  [data-tab='town'] {
    background: var(--felt);
  }
  nav {
    display: flex;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }
  button {
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    gap: 2px;
    padding: var(--space-2) 0;
    color: var(--text-muted);
    font-size: var(--text-xs);
    outline-offset: -3px;
  }
  [aria-current] {
    color: var(--accent-strong);
    box-shadow: inset 0 2px var(--accent);
  }
  .dot {
    position: absolute;
    top: 6px;
    left: calc(50% + 10px);
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
