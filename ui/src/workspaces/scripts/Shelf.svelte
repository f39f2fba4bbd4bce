<script lang="ts">
  import { api } from '$api';
  import type { ScriptCard } from '$api/generated';
  import { Button, Icon, TextField } from '$lib/components';
  import { UNOFFICIAL } from '$lib/disclaimer';
  import { takeLostFocus } from '$lib/focus';
  import { count } from '$lib/count';
  import { search } from '$lib/search';
  import { attempt } from '$lib/toasts.svelte';
  import CardShell from '../home/CardShell.svelte';
  import { importFile, newCharacter, newScript, opener, restoreScript } from './actions';
  import { desk, OWN } from './desk.svelte';
  import { tokenOf } from './images.svelte';
  import ShelfCard from './ShelfCard.svelte';

  const SEARCH_FROM = 7;

  let cards = $state.raw<ScriptCard[]>([]);
  let deleted = $state.raw<ScriptCard[]>([]);
  let query = $state('');

  const scripts = $derived(cards.filter(({ kind }) => kind === 'script'));
  const own = $derived(desk.own?.script.members.map(({ character }) => character) ?? []);

  $effect(() => {
    void desk.shelfRevision;
    void attempt(
      async () => ([cards, deleted] = await Promise.all([api.scripts.list(), api.scripts.listDeleted()])),
    );
  });
</script>

<div class="shelf" inert={desk.isOpening} tabindex="-1" {@attach takeLostFocus}>
  <header>
    <div>
      <h2>Clocktower scripts</h2>
      <p class="muted">
        Build one from {desk.library.official.length} official characters and your own, or bring any script file.
      </p>
    </div>
    <div class="row">
      <Button variant="primary" icon="ui:plus" onclick={() => attempt(newScript)}>New script</Button>
      <Button icon="ui:download" onclick={() => attempt(importFile)}>Import a file</Button>
      <Button icon="ui:clipboard-paste" onclick={opener('paste')}>Paste</Button>
    </div>
  </header>

  <section aria-label="Your scripts">
    <div class="row spread">
      <h2 class="eyebrow">Your scripts</h2>
      {#if scripts.length >= SEARCH_FROM}
        <TextField
          label="Search your scripts"
          hideLabel
          type="search"
          placeholder="Search your scripts"
          bind:value={query}
        />
      {/if}
    </div>
    {#if scripts.length > 0}
      <ul class="cards">
        {#each search(scripts, query, ({ title, author }) => `${title} ${author}`) as card (card.id)}
          <ShelfCard {card} />
        {:else}
          <li class="muted">No script has that in its name.</li>
        {/each}
      </ul>
    {:else}
      <p class="drop muted">
        <Icon name="scroll-unfurled" size={40} />
        Drop a script’s JSON file on this window, or paste its text. Files from the official script tool, Bloodstar
        and other editors all open.
      </p>
    {/if}
  </section>

  <section aria-label="To start from">
    <h2 class="eyebrow">To start from</h2>
    <ul class="cards">
      {#each cards.filter(({ kind }) => kind === 'base') as card (card.id)}<ShelfCard {card} />{/each}
      <CardShell
        name="My characters"
        action="Open My characters"
        facts={count(own.length, 'character')}
        about="Your own characters and editions, ready to go on any script."
        icon="quill-ink"
        colour="#2f5f52"
        cast={own.slice(0, 4).map((character) => tokenOf(OWN, character))}
        onclick={() => attempt(() => desk.open(OWN))}
      >
        <Button size="small" icon="ui:user-plus" onclick={() => newCharacter()}>New character</Button>
      </CardShell>
    </ul>
  </section>

  {#if deleted.length > 0}
    <details>
      <summary class="muted">Deleted scripts ({deleted.length})</summary>
      {#each deleted as { id, title } (id)}
        <p class="row">
          <Button size="small" label="Restore {title}" onclick={() => attempt(() => restoreScript(id))}>
            Restore
          </Button>
          <span class="truncate" dir="auto">{title}</span>
        </p>
      {/each}
    </details>
  {/if}

  <footer class="row spread">
    <p>{UNOFFICIAL} Abilities are given in Duskwright’s own words unless you load the publisher’s.</p>
    <Button size="small" icon="ui:book-open" onclick={opener('data')}>Official wording</Button>
  </footer>
</div>

<style>
  .shelf {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    padding: var(--space-5);
    overflow-y: auto;
  }

  header,
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  header,
  .spread {
    justify-content: space-between;
    gap: var(--space-5);
  }

  header h2 {
    font-size: var(--text-xxl);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(226px, 18%), 1fr));
    gap: var(--space-4);
    margin: var(--space-2) 0 0;
    padding: 0;
    list-style: none;
  }

  .drop {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    margin-top: var(--space-2);
    padding: var(--space-5);
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-l);
  }

  summary {
    cursor: pointer;
  }

  details p {
    margin-top: var(--space-2);
  }

  footer {
    margin-top: auto;
  }

  footer p {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
