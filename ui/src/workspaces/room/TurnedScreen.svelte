<!-- The whole window as a player's card or as the cover. A card closes only by way of the cover. -->
<script lang="ts">
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { Button, Icon } from '$lib/components';
  import { screen } from './screen.svelte';

  const KEY = 'F8';
  $effect(() =>
    commands.register([
      { id: 'room.cover', title: 'Cover the screen', shortcut: KEY, workspace: 'table', run: screen.cover },
    ]),
  );

  /** Ahead of all else: the key must work over a dialog, and no shortcut may reach behind a card. */
  function onkeydowncapture(event: KeyboardEvent): void {
    const covers = screen.turned
      ? [KEY, 'Escape'].includes(event.key)
      : event.key === KEY && app.workspace === 'table';
    if (!covers) return;
    event.preventDefault();
    event.stopPropagation();
    screen.cover();
  }

  function onclose({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    if (!screen.turned || !currentTarget.isConnected) return;
    screen.cover();
    currentTarget.showModal();
  }

  /** No button has the focus at first, so that a second press of Enter uncovers nothing. */
  const takeFocus = (page: HTMLElement): void => queueMicrotask(() => page.focus());
</script>

<svelte:window {onkeydowncapture} />

{#if screen.turned}
  <dialog class="player-card" aria-label="A player’s card" {onclose} {@attach (it) => it.showModal()}>
    {#if screen.shown}
      {#each [screen.shown] as shown (shown)}
        <div class="page" tabindex="-1" {@attach takeFocus}>
          <shown.card seat={shown.seat} purpose={shown.purpose} done={screen.cover} />
        </div>
      {/each}
      <div class="corner left">
        <Button variant="ghost" icon="ui:eye-off" onclick={screen.cover}>Cover</Button>
      </div>
    {:else}
      {const { next, keeper } = $derived(screen)}
      <div class="page cover" tabindex="-1" {@attach takeFocus}>
        <Icon name="spell-book" size={96} />
        {#if next}
          <h2>Pass the screen to <bdi>{next.name}</bdi></h2>
          <p>Nobody else may look.</p>
        {:else}
          <h2>Hand the screen back to {keeper.name}</h2>
        {/if}
      </div>
      {#if next}
        <div class="foot">
          <Button variant="primary" size="large" onclick={() => screen.passOn()}>I am {next.name}</Button>
        </div>
        <div class="corner left">
          <Button variant="ghost" onclick={() => screen.passOn(true)}>Skip {next.name}</Button>
        </div>
      {/if}
      <div class="corner"><Button onclick={screen.lift}>{keeper.lift}</Button></div>
    {/if}
  </dialog>
{/if}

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
    background: radial-gradient(ellipse at 50% 35%, var(--surface-raised), var(--bg) 70%), var(--bg);
    color: var(--text);
  }
  dialog::backdrop {
    background: black;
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
    outline: 0;
    text-align: center;
  }
  .page :global(h2) {
    font-size: var(--text-xxl);
    overflow-wrap: anywhere;
  }
  .cover {
    color: var(--text-muted);
  }
  /* Far from a card's own buttons, so that a double click uncovers nothing. */
  .corner {
    position: fixed;
    top: var(--space-4);
    right: var(--space-4);
  }
  .left {
    right: auto;
    left: var(--space-4);
  }
  .cover ~ .left {
    top: auto;
    bottom: var(--space-5);
  }
  .foot {
    position: fixed;
    right: var(--space-5);
    bottom: var(--space-5);
  }
</style>
