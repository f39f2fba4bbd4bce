<!-- What one player sees of any mode while the screen is turned to them. It draws only their seat's view. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { api } from '$api';
  import type { Action, PlayerScreen, Prompt, TableView } from '$api/generated';
  import { Button, Prose } from '$lib/components';
  import { messageOf } from '$lib/toasts.svelte';
  import ActionOffers from '../table/board/ActionOffers.svelte';
  import { Answering, promptKey } from '../table/board/answering.svelte';
  import PromptPanel from '../table/board/PromptPanel.svelte';
  import { table } from '../table/table.svelte';
  import Part from './Part.svelte';
  import { room } from './room.svelte';
  import type { CardProps } from './screen.svelte';

  const { seat, purpose, done }: CardProps = $props();

  const session = table.state?.session;
  const momentOf = (view: TableView): string => `${view.phase?.title} ${view.scene?.id}`;
  let card = $state.raw<PlayerScreen>();
  let opening = $state.raw<TableView>();
  let busy = $state(false);
  let answered = $state(false);
  let refusal = $state('');

  let ticket = 0;
  let seen: PlayerScreen | undefined;
  async function read(): Promise<void> {
    const mine = ++ticket;
    const latest = await api.room.card(seat).catch(() => null);
    if (mine !== ticket) return;
    if (!latest) return done();
    card = seen = latest;
    opening ??= latest.view;
  }
  $effect(() => void (table.state && untrack(read)));

  onDestroy(() => {
    ticket += 1;
    if (!seen || session !== table.state?.session) return;
    void room.send({ kind: 'told', seat: seen.seat, secrets: seen.secrets.length });
  });

  async function act(action: Action): Promise<boolean> {
    if (busy) return false;
    [busy, refusal] = [true, ''];
    await api.room.command({ kind: 'act', seat, action }).catch((error) => (refusal = messageOf(error)));
    await read();
    [busy, answered] = [false, refusal === ''];
    return answered;
  }

  /** A later scene or the next vote of the table waits for the game master, who has things to say first. */
  function isDue(prompt: Prompt): boolean {
    if (!card || !opening || purpose === 'part' || momentOf(card.view) !== momentOf(opening)) return false;
    const wasOpen = opening.prompts.some((other) => promptKey(other) === promptKey(prompt));
    return prompt.answer_as.length > 0 && (wasOpen || prompt.owner === seat);
  }
  const answering = new Answering(() => card?.view.prompts.filter(isDue) ?? [], act);
</script>

{#if card}
  {const { prompt } = $derived(answering)}
  <Part {card} brief={prompt !== undefined} />
  {#if prompt}
    <div class="asking">
      <PromptPanel {prompt} view={card.view} {answering} paused={false} {busy} onact={act} />
    </div>
  {:else if answered}
    <p class="muted" role="status">Your answer is in.</p>
  {/if}
  {#if refusal}<p class="refusal" role="alert"><Prose text={refusal} /></p>{/if}
  <div class="offers">
    <ActionOffers view={card.view} {answering} />
    <Button variant={prompt?.awaited ? 'plain' : 'primary'} size="large" disabled={busy} onclick={done}>
      {prompt?.awaited ? 'Not now' : 'Done'}
    </Button>
  </div>
{/if}

<style>
  .asking {
    --text-xs: 14px;
    --text-s: 17px;
    --text-m: 19px;
    --text-l: 26px;

    max-width: 100%;
  }
  .asking :global(.prompt) {
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5);
  }
  .asking :global(ul) {
    gap: var(--space-2);
    max-height: 40vh;
  }
  .asking :global(ul button.choice:not(.card)) {
    min-height: 44px;
    padding-inline: var(--space-4);
  }
  .asking :global(footer .button) {
    --height: 40px;
  }
  .refusal {
    color: var(--bad);
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
  }
</style>
