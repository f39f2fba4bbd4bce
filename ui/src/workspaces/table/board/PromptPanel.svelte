<script lang="ts">
  import type { Action, Prompt, TableView } from '$api/generated';
  import { Button, Select, TextField } from '$lib/components';
  import { viewerSeat } from '../datum';
  import { type Answering, promptKey } from './answering.svelte';
  import Choices from './Choices.svelte';
  import Countdown from './Countdown.svelte';
  import { hintFor } from './hints';

  interface Props {
    prompt: Prompt;
    view: TableView;
    answering: Answering;
    paused: boolean;
    busy: boolean;
    onact: (action: Action) => Promise<boolean>;
  }
  const { prompt, view, answering, paused, busy, onact }: Props = $props();

  const nameOf = (seat: number | null): string =>
    view.seats.find(({ id }) => id === seat)?.name ?? 'the game master';
  const titleOf = ({ title, owner }: Prompt): string =>
    owner === null || owner === viewerSeat(view.viewer) ? title : `${title} · ${nameOf(owner)}`;

  const key = $derived(promptKey(prompt));
  const ballot = $derived(prompt.kind.kind === 'voting' ? prompt.kind : null);
  const actor = $derived(answering.actor);
  const proxy = $derived(
    ballot !== null &&
      (prompt.owner === null || prompt.answer_as.length > 1) &&
      actor !== undefined &&
      actor !== viewerSeat(view.viewer),
  );
  const hint = $derived(hintFor(prompt, nameOf, view.viewer.kind === 'guest'));
  const several = $derived(ballot !== null && answering.pending.length > 1);
  let text = $state('');
  let panel = $state<HTMLElement>();

  // A new prompt takes the focus if the last one left it nowhere, so that Tab leads to its choices.
  const turn = $derived(prompt.awaited || prompt.kind.kind === 'action' ? key : null);
  $effect(() => {
    if (turn !== null && document.activeElement === document.body) panel?.focus({ preventScroll: true });
  });

  function answerInWords(event: SubmitEvent): void {
    event.preventDefault();
    answering.answer({ kind: 'text', value: text });
    text = '';
  }
</script>

<section
  class={['prompt', { awaited: prompt.awaited }]}
  aria-label={titleOf(prompt)}
  aria-busy={busy}
  data-keep-clear
  tabindex="-1"
  bind:this={panel}
>
  <div aria-live="polite">
    <h3>{titleOf(prompt)}</h3>
    {#if prompt.text}<p>{prompt.text}</p>{/if}
  </div>
  {#if prompt.choices.length > 0}
    {#key key}<Choices {prompt} {answering} {nameOf} />{/key}
  {:else if prompt.kind.kind === 'question' && actor !== undefined}
    <form onsubmit={answerInWords}>
      <TextField label="Your answer" hideLabel bind:value={text} />
      <Button type="submit" variant="primary">Answer</Button>
    </form>
  {/if}
  <footer>
    {#if hint}<span class="muted">{hint}</span>{/if}
    {#if ballot?.milliseconds_left != null}<Countdown milliseconds={ballot.milliseconds_left} {paused} />{/if}
    {#if prompt.picks && actor !== undefined}
      <Button
        size="small"
        variant="primary"
        disabled={!answering.canSubmit}
        onclick={() => answering.submit()}
      >
        Confirm
      </Button>
    {/if}
    {#if prompt.kind.kind === 'action'}
      <Button size="small" onclick={() => answering.show(null)}>Never mind</Button>
    {/if}
    {#if proxy}
      <Select
        label="Enter the vote of"
        hideLabel
        options={prompt.answer_as.map((seat) => ({ value: String(seat), label: `Vote as ${nameOf(seat)}` }))}
        bind:value={() => String(actor), (seat: string) => (answering.actor = Number(seat))}
      />
    {/if}
    {#if several}
      <Select
        label="Open votings"
        hideLabel
        options={answering.pending.map((open) => ({ value: promptKey(open), label: titleOf(open) }))}
        bind:value={() => key, (wanted: string) => answering.show(wanted)}
      />
    {/if}
    {#if ballot && several && view.viewer.kind === 'game_master'}
      {const { voting, can_finish } = $derived(ballot)}
      <Button size="small" disabled={!can_finish} onclick={() => onact({ kind: 'finish', voting })}>
        Count this one
      </Button>
      <Button size="small" onclick={() => onact({ kind: 'cancel', voting })}>Call it off</Button>
    {/if}
  </footer>
</section>

<style>
  .prompt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    min-width: min(260px, 100%);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    outline: none;
    background: color-mix(in srgb, var(--surface) 86%, transparent);
  }
  .awaited {
    border-color: color-mix(in srgb, var(--accent) 70%, transparent);
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--accent) 13%, transparent);
  }
  h3 {
    margin: 0;
    font: 600 var(--text-l) / 1.25 var(--font-display);
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
    font-size: var(--text-s);
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  form,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
  }
  footer {
    font-size: var(--text-xs);
  }
  footer:not(:has(*)) {
    display: none;
  }
</style>
