<script lang="ts">
  import { Button } from '$lib/components';
  import { table } from '../table.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import Paragraphs from './Paragraphs.svelte';

  const book = $derived(table.rulebook);
  const wins = $derived(book?.wins.filter(({ about }) => about !== null) ?? []);
</script>

{#if book}
  <h3 class="title">{book.mode.name}</h3>
  {#if book.mode.about}<p class="muted">{book.mode.about}</p>{/if}
  <Paragraphs paragraphs={book.rules} />
  {#if wins.length > 0}
    <h3 class="eyebrow">Endings</h3>
    <ul>
      {#each wins as win (win.id)}<li><strong>{win.name}.</strong> {win.about}</li>{/each}
    </ul>
  {/if}
  <h3 class="eyebrow">Characters</h3>
  <ul>
    {#each book.characters as { character, team } (character.id)}
      <li class="character">
        <CharacterCard {character} {team} size={34} />
        {#if table.followsOpenMode}
          <Button
            size="small"
            variant="ghost"
            aria-label="Try {character.name} in a new game"
            title="Try this character in a new game"
            onclick={() => table.tryCharacter(character.id)}
          >
            Try
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">The rules of this record cannot be read by this version.</p>
{/if}

<style>
  .title {
    font: 600 var(--text-xl) var(--font-display);
  }
  .character {
    position: relative;
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--border);
  }
  .character > :global(button) {
    position: absolute;
    top: 4px;
    right: 0;
  }
</style>
