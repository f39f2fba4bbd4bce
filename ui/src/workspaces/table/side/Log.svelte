<script lang="ts">
  import { api } from '$api';
  import type { Explanation, LogEntry, TableState } from '$api/generated';
  import { Button, Segmented, TextField } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { keyOf, viewerSeat } from '../datum';
  import { fullText, isChat, isStory } from '../log';
  import { hasNpcs } from '../players';
  import { table } from '../table.svelte';
  import { LogFilter } from './log-filter.svelte';
  import LogTools from './LogTools.svelte';
  import Spoiler from './Spoiler.svelte';
  import Why from './Why.svelte';

  const { game }: { game: TableState } = $props();

  type Depth = 'story' | 'chat' | 'all';
  const DEPTHS: { value: Depth; label: string }[] = [
    { value: 'story', label: 'Story' },
    { value: 'chat', label: 'Chat' },
    { value: 'all', label: 'All' },
  ];
  const SHOWS: Record<Depth, (entry: LogEntry) => boolean> = {
    story: isStory,
    chat: isChat,
    all: () => true,
  };
  let depth = $state<Depth>('story');
  let filter = $state(new LogFilter());
  const entries = $derived(filter.apply(game.view.log.filter(SHOWS[depth])));

  /** Entry numbers mean other entries once any of these changes. */
  const reading = $derived(
    [game.session, game.timeline.branch, game.rules_digest, keyOf(game.view.viewer)].join(),
  );
  let asked = $state<{ reading: string; number: number; explanation: Explanation } | null>(null);
  const open = $derived(asked?.reading === reading ? asked : null);

  async function why(number: number): Promise<void> {
    const explanation = open?.number === number ? undefined : await attempt(() => api.play.why(number));
    asked = explanation ? { reading, number, explanation } : null;
  }

  let scroller = $state<HTMLElement>();
  /** The log keeps to its newest entry until the reader scrolls away or asks why. */
  let following = true;
  let lastTop = 0;
  let height = $state(0);
  $effect(() => {
    if (scroller && entries.length > 0 && height > 0 && following && !open)
      scroller.scrollTop = scroller.scrollHeight;
  });

  function noteScroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    // Scroll events come late: by then more entries may have arrived below.
    if (list.scrollTop < lastTop) following = false;
    if (list.scrollHeight - list.scrollTop - list.clientHeight < 30) following = true;
    lastTop = list.scrollTop;
  }

  /** The entries share one tab stop, and the arrow keys move between them. */
  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const row = event.currentTarget.closest('.entry');
    const next = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    next.querySelector<HTMLElement>('.why')?.focus();
  }

  let message = $state('');
  async function say(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = message.trim();
    if (text && (await table.act({ kind: 'chat', from: viewerSeat(game.view.viewer), text }))) message = '';
  }
</script>

<div class="log">
  <div class="filter">
    <Segmented label="Show in the log" hideLabel options={DEPTHS} bind:value={depth} />
    <LogTools {game} {entries} bind:filter />
  </div>
  <div class="entries" bind:this={scroller} bind:clientHeight={height} onscroll={noteScroll}>
    {#if game.view.log_omitted > 0}
      <Button size="small" variant="ghost" onclick={() => table.send({ kind: 'show_whole_log' })}>
        Show earlier entries
      </Button>
    {/if}
    <ol aria-label="Log">
      {#each entries as entry, index (entry.number)}
        <li class="entry {entry.kind}">
          <span class="text" dir="auto">
            {#if entry.speaker}<strong>{entry.speaker}:</strong>{/if}
            {#if entry.listeners}<span class="listeners">To {entry.listeners}:</span>{/if}
            {fullText(entry)}
          </span>
          <button
            class="why"
            aria-label="Why? {entry.text}"
            aria-expanded={open?.number === entry.number}
            tabindex={index === entries.length - 1 ? 0 : -1}
            onclick={() => why(entry.number)}
            onkeydown={move}
          >
            why?
          </button>
          {#if open?.number === entry.number}<Spoiler {game}>
              <Why explanation={open.explanation} />
            </Spoiler>{/if}
        </li>
      {/each}
    </ol>
  </div>
  {#if game.view.can_chat && game.activity !== 'past'}
    <form onsubmit={say}>
      <TextField
        label="Chat"
        placeholder={hasNpcs(game) ? 'Chat, which NPCs do not read…' : 'Say something…'}
        hideLabel
        bind:value={message}
      />
      <Button type="submit" icon="ui:send" label="Send" />
    </form>
  {/if}
</div>

<style>
  .log {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .filter {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) 0;
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-2);
    border-bottom: 1px solid var(--border);
  }
  .entries {
    overflow-y: auto;
  }
  ol {
    margin: 0;
    padding: 0 0 var(--space-2);
    list-style: none;
  }
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: 0 var(--space-1) 0 var(--space-3);
    font-size: var(--text-s);
    line-height: 1.35;
  }
  .entry:hover {
    background: var(--hover);
  }
  .text {
    padding: 3px 0;
    overflow-wrap: anywhere;
  }
  .result .text {
    white-space: pre-line;
  }
  .phase,
  .ending {
    margin-top: var(--space-2);
  }
  .phase .text,
  .ending .text {
    border-bottom: 1px solid var(--border);
    color: var(--accent-strong);
    font: 600 var(--text-m) / 1.2 var(--font-display);
  }
  .secret .text {
    margin-left: -8px;
    padding-left: 6px;
    border-left: 2px solid var(--accent);
    font-style: italic;
  }
  .listeners {
    color: var(--accent-strong);
    font-style: normal;
  }
  .vote,
  .detail,
  .result,
  .change {
    color: var(--text-muted);
  }
  .why {
    min-width: 36px;
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--text-faint);
    font: inherit;
    font-size: var(--text-xs);
    cursor: pointer;
  }
  .entry:hover .why,
  .why[aria-expanded='true'] {
    color: var(--accent-strong);
    text-decoration: underline;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
    padding: var(--space-2);
    border-top: 1px solid var(--border);
  }
</style>
