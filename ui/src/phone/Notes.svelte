<script lang="ts">
  import type { PhoneBook, PhoneScene } from '$api/generated';
  import { Select, TextField } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import EmblemToken from '../workspaces/table/board/EmblemToken.svelte';
  import { viewerSeat } from '../workspaces/table/datum';
  import type { Notebook } from './notebook.svelte';

  interface Props {
    book: PhoneBook;
    scene: PhoneScene;
    notebook: Notebook;
    focusedSeat: number | null;
  }
  const { book, scene, notebook, focusedSeat }: Props = $props();

  const { pages } = $derived(notebook);
  const others = $derived(scene.view.seats.filter(({ id }) => id !== viewerSeat(scene.view.viewer)));
  const characters = $derived(
    book.script
      ? book.script.roles.filter(({ on_script }) => on_script).map(({ emblem }) => emblem)
      : book.characters.map(({ character }) => character),
  );
  const options = $derived([{ value: null, label: 'No guess' }, ...optionsByName(characters)]);
</script>

<div class="page">
  <p class="muted hint">Your guesses and notes stay on this phone.</p>
  <TextField label="On the game" multiline bind:value={pages.general} />
  <ul class="plain-list">
    {#each others as { id, name, enabled, reminders } (id)}
      <li
        class="panel"
        {@attach (item) => void (id === focusedSeat && item.scrollIntoView({ block: 'center' }))}
      >
        <EmblemToken
          emblem={characters.find((character) => character.id === pages.guesses[id]) ?? null}
          size={40}
          dead={!enabled}
        />
        <strong dir="auto">{name}</strong>
        <Select
          label="Your guess for {name}"
          hideLabel
          {options}
          bind:value={() => pages.guesses[id] ?? null, (guess: string | null) => (pages.guesses[id] = guess)}
        />
        {#if reminders.length > 0}
          <p class="wide muted hint" dir="auto">
            {reminders
              .map(({ label, detail }) => (detail ? `${label.name} (${detail})` : label.name))
              .join(' · ')}
          </p>
        {/if}
        <div class="wide">
          <TextField
            label="Your note on {name}"
            hideLabel
            placeholder="A note…"
            bind:value={() => pages.notes[id] ?? '', (note: string) => (pages.notes[id] = note)}
          />
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1.3fr);
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-3);
  }
  .wide {
    grid-column: 1 / -1;
  }
  .hint {
    font-size: var(--text-s);
  }
</style>
