<!-- The player's own character and secrets, face down until touched. -->
<script lang="ts">
  import type { PhoneBook, PhoneScene, SeatCard } from '$api/generated';
  import { Badge, Icon } from '$lib/components';
  import EmblemToken from '../workspaces/table/board/EmblemToken.svelte';
  import MyCharacter from '../workspaces/table/side/MyCharacter.svelte';
  import type { Notebook } from './notebook.svelte';

  interface Props {
    book: PhoneBook;
    scene: PhoneScene;
    me: SeatCard | undefined;
    notebook: Notebook;
    touched: boolean;
  }
  let { book, scene, me, notebook, touched = $bindable() }: Props = $props();

  const SHOWN_MS = 20_000;
  const { knowledge, phase } = $derived(scene.view);
  const { pages } = $derived(notebook);
  // Each phase invites everyone to look, or at dawn the badge would mark those who woke.
  const secrets = $derived(JSON.stringify([me?.character?.id, me?.team?.id, knowledge.length, phase]));

  $effect(() => {
    if (!touched) return;
    pages.read = secrets;
    const timer = setTimeout(() => (touched = false), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={() => (touched = false)} />

<header>
  {#if me}
    <button class="strip" aria-expanded={touched} onclick={() => (touched = !touched)}>
      <EmblemToken emblem={null} size={36} dead={!me.enabled} />
      <span class="words">
        <strong class="truncate" dir="auto">{me.name}</strong>
        <span class="muted">{touched ? 'Touch to hide' : 'Touch to see your character'}</span>
      </span>
      {#if pages.read !== secrets && !scene.view.ending}<Badge tone="accent">Look</Badge>{/if}
      <Icon name={touched ? 'ui:eye-off' : 'ui:eye'} />
    </button>
    {#if touched}<div class="part"><MyCharacter {me} {knowledge} /></div>{/if}
  {:else}
    <div class="strip">
      <Icon name="ui:eye" />
      <span class="words">
        <strong class="truncate" dir="auto">{book.title}</strong>
        <span class="muted">You are watching as a guest</span>
      </span>
    </div>
  {/if}
</header>

<style>
  header {
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .strip {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-2) var(--space-4);
    text-align: start;
    outline-offset: -3px;
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
  .muted {
    font-size: var(--text-xs);
  }
  .part > :global(section) {
    max-height: 36dvh;
    border-bottom: 0;
  }
</style>
