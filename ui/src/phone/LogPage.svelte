<script lang="ts">
  import type { LogEntry, PhoneScene } from '$api/generated';
  import { Button, Segmented, TextField } from '$lib/components';
  import { viewerSeat } from '../workspaces/table/datum';
  import { fullText, isChat, isStory } from '../workspaces/table/log';
  import { visit } from './visit.svelte';

  const { scene }: { scene: PhoneScene } = $props();

  const SHOWS = {
    Story: isStory,
    Chat: isChat,
    Votes: ({ kind }: LogEntry) => kind === 'vote' || kind === 'result' || kind === 'phase',
  };
  type Depth = keyof typeof SHOWS;
  let depth = $state<Depth>('Story');
  const entries = $derived(visit.log.filter(SHOWS[depth]));
  const me = $derived(viewerSeat(scene.view.viewer));
  // Talk reaches only those who take part in it.
  const depths = $derived((Object.keys(SHOWS) as Depth[]).filter((it) => it !== 'Chat' || me !== null));
  const options = $derived(depths.map((value) => ({ value, label: value })));

  let message = $state('');
  async function say(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = message.trim();
    if (text && !visit.busy && (await visit.act({ kind: 'chat', from: me, text }))) message = '';
  }
</script>

<div class="log">
  <div class="bar"><Segmented label="Show in the log" hideLabel {options} bind:value={depth} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="entries" role="log" aria-label="Log" tabindex="0">
    <ol>
      {#each entries as entry (entry.number)}
        <li class={entry.kind} dir="auto">
          {#if entry.speaker}<strong>{entry.speaker}:</strong>{/if}
          {#if entry.listeners}<span class="muted">To {entry.listeners}:</span>{/if}
          {fullText(entry)}
        </li>
      {/each}
    </ol>
  </div>
  {#if scene.view.can_chat}
    <form class="bar" onsubmit={say}>
      <TextField
        label="Chat"
        placeholder="Say something…"
        hideLabel
        enterkeyhint="send"
        bind:value={message}
      />
      <Button type="submit" icon="ui:send" label="Send" />
    </form>
  {:else if me !== null}
    <p class="bar muted">You cannot chat right now.</p>
  {/if}
</div>

<style>
  .log {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .bar {
    padding: var(--space-2) var(--space-4);
    font-size: var(--text-s);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
  /* Reversed, it keeps to its newest entry until the reader scrolls away. */
  .entries {
    display: flex;
    flex-direction: column-reverse;
    border-block: 1px solid var(--border);
    overflow-y: auto;
    outline-offset: -2px;
  }
  ol {
    display: grid;
    gap: 6px;
    margin: 0 0 auto;
    padding: var(--space-3) var(--space-4);
    font-size: 15px;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .phase,
  .ending {
    margin-top: var(--space-2);
    border-bottom: 1px solid var(--border);
    color: var(--accent-strong);
    font: 600 var(--text-l) / 1.4 var(--font-display);
  }
  .secret {
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
    font-style: italic;
  }
  .result {
    white-space: pre-line;
  }
  .vote,
  .result,
  .change {
    color: var(--text-muted);
  }
</style>
