<!-- The rules of a mode, or the sheet of a script. -->
<script lang="ts">
  import type { Emblem, PhoneBook } from '$api/generated';
  import { UNOFFICIAL } from '$lib/disclaimer';
  import { byTeam } from '../workspaces/grimoire/data';
  import CharacterCard from '../workspaces/table/side/CharacterCard.svelte';
  import Paragraphs from '../workspaces/table/side/Paragraphs.svelte';

  const { book }: { book: PhoneBook } = $props();

  const teams = $derived(byTeam(book.script?.roles.filter((role) => role.on_script) ?? [], (role) => role));
  const atHand = $derived(book.script?.roles.filter((role) => !role.on_script) ?? []);
</script>

{#snippet entries(title: string, emblems: Emblem[])}
  {#if emblems.length > 0}
    <h3 class="eyebrow">{title}</h3>
    {#each emblems as { id, name, about } (id)}<p dir="auto"><strong>{name}.</strong> {about}</p>{/each}
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="page" aria-label={book.title} tabindex="0">
  <h2 dir="auto">{book.title}</h2>
  {#if book.script}
    {#each teams as { team, title, items } (team)}
      <h3 class="eyebrow">{title}</h3>
      {#each items as { emblem } (emblem.id)}<CharacterCard character={emblem} team={null} size={36} />{/each}
    {/each}
    {@render entries('Jinxes and house rules', book.script.notes)}
    <details>
      <summary class="eyebrow">Travellers, fabled and loric</summary>
      <div class="plain-list">
        {#each atHand as { emblem } (emblem.id)}<CharacterCard
            character={emblem}
            team={null}
            size={36}
          />{/each}
      </div>
    </details>
  {:else}
    {#if book.about}<p class="muted" dir="auto">{book.about}</p>{/if}
    <Paragraphs paragraphs={book.rules} />
    {@render entries(
      'Endings',
      book.wins.filter(({ about }) => about !== null),
    )}
    <h3 class="eyebrow">Characters</h3>
    {#each book.characters as { character, team } (character.id)}
      <CharacterCard {character} {team} size={36} />
    {/each}
  {/if}
  <small class="muted">
    Icons by the artists of game-icons.net (CC BY 3.0) and by Lucide (ISC).
    {#if book.script}{UNOFFICIAL}{/if}
  </small>
</section>

<style>
  section {
    outline-offset: -2px;
    font-size: 15px;
  }
  .eyebrow {
    margin-top: var(--space-2);
  }
  summary {
    padding-block: var(--space-3);
  }
</style>
