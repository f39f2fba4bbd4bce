<!-- The whole window, turned to one player. It closes only by way of the cover. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type { GrimoireCard } from '$api/generated';
  import { Button, Icon } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { storyteller, type Showing } from '../storyteller.svelte';
  import ActionCard from './ActionCard.svelte';
  import TokenCard from './TokenCard.svelte';

  const { showing }: { showing: Showing } = $props();

  let card = $state.raw<GrimoireCard>();
  // When it is passed round, the first player too must ask for their card.
  let covered = $state(untrack(() => showing.what === 'cover' || showing.seat === showing.after?.[0]));

  $effect(() => {
    if (covered) return;
    const [{ seat }, asOf] = [showing, storyteller.game];
    void attempt(() => api.grimoire.card(seat)).then((read) => {
      if (!read) covered = true;
      else if (asOf === storyteller.game && seat === showing.seat) card = read;
    });
  });

  const [next, ...after] = $derived(showing.after ?? []);
  function passOn(seat: number): void {
    [card, covered] = [undefined, false];
    storyteller.showing = { seat, what: 'token', after };
  }

  function finish(): void {
    covered = true;
    if (showing.what === 'action') void storyteller.runOn('Dismiss', showing.seat);
  }

  /** No shortcut of the window may reach what lies behind the card. */
  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    covered = true;
  }

  function onclose({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    covered = true;
    if (currentTarget.isConnected) currentTarget.showModal();
  }
</script>

<dialog
  class="player-card"
  aria-label="A player’s card"
  {onkeydown}
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  {#if covered}
    <div class="page cover">
      <Icon name="spell-book" size={96} />
      {#if next === undefined}
        <h2>Hand the screen back to the storyteller</h2>
      {:else}
        <h2>Pass the screen to <bdi>{storyteller.seatName(next)}</bdi></h2>
      {/if}
    </div>
    {#if next !== undefined}
      <div class="foot">
        <Button variant="primary" size="large" onclick={() => passOn(next)}>
          I am {storyteller.seatName(next)}
        </Button>
      </div>
    {/if}
    <div class="corner"><Button onclick={() => (storyteller.showing = null)}>Open the grimoire</Button></div>
  {:else if card}
    <div class="page">
      <p class="muted">For <bdi>{card.player}</bdi></p>
      {#if showing.what === 'token'}<TokenCard {card} />{:else}<ActionCard {card} seat={showing.seat} />{/if}
      {#if showing.what === 'token' || !card.prompt}
        <Button variant="primary" size="large" onclick={finish}>Done</Button>
      {/if}
    </div>
    <div class="corner left">
      <Button variant="ghost" icon="ui:eye-off" onclick={() => (covered = true)}>Cover</Button>
    </div>
  {/if}
</dialog>

<style>
  dialog {
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    outline: 0;
    background: var(--bg);
    color: var(--text);
  }
  .page {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    max-width: 980px;
    min-height: 100%;
    margin: auto;
    padding: var(--space-5);
    text-align: center;
  }
  .page :global(h2) {
    font-size: var(--text-xxl);
    overflow-wrap: anywhere;
  }
  .cover {
    color: var(--text-muted);
  }
  /* Far from the card's own button, so that a double click does not lift the cover. */
  .corner {
    position: fixed;
    top: var(--space-4);
    right: var(--space-4);
  }
  .left {
    right: auto;
    left: var(--space-4);
  }
  .foot {
    position: fixed;
    bottom: var(--space-5);
    left: 50%;
    translate: -50% 0;
  }
</style>
