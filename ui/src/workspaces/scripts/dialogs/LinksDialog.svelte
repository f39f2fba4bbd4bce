<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScriptView } from '$api/generated';
  import { Select } from '$lib/components';
  import { desk } from '../desk.svelte';
  import Face from '../parts/Face.svelte';
  import { characterOptions } from '../words';
  import Task from './Task.svelte';

  const { view, ids }: { view: ScriptView; ids: string[] } = $props();

  const members = untrack(() => view.script.members.filter(({ character }) => ids.includes(character.id)));
  const rows = $state(
    members.map(({ character, offers }) => ({ link: character.official_id ?? offers[0]?.official ?? '' })),
  );

  function save(): Promise<unknown> {
    const links = members
      .map(({ character }, index) => ({ character, link: rows[index]?.link || null }))
      .filter(({ character, link }) => link !== character.official_id);
    return desk.edit({ kind: 'link', links: links.map(({ character, link }) => [character.id, link]) });
  }
</script>

<Task title="Link to official characters" action="Save the links" width={820} run={save}>
  <p class="muted">
    A linked character keeps its own name, text and image, and gains the official one’s jinxes, set-up and
    night actions. Compare the abilities: a rework should stay unlinked.
  </p>
  <ul>
    {#each members as { character, offers }, index (character.id)}
      {const row = $derived(rows[index] ?? { link: '' })}
      {const candidates = $derived(
        desk.library.official.filter(({ id, team }) => team === character.team || id === row.link),
      )}
      <li>
        <Face script={view.id} {character} size={38} />
        <div>
          <strong dir="auto">{character.name}</strong>
          <p class="muted" dir="auto">{character.ability}</p>
        </div>
        <div>
          <Select
            label="The original of {character.name}"
            hideLabel
            bind:value={row.link}
            options={[{ value: '', label: 'Not linked' }, ...characterOptions(candidates)]}
          />
          <p class="muted">{desk.official(row.link)?.ability}</p>
          <p class="why">{offers.find(({ official }) => official === row.link)?.reason}</p>
        </div>
      </li>
    {/each}
  </ul>
</Task>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-3);
    padding-block: var(--space-3);
    border-top: 1px solid var(--border);
    overflow-wrap: anywhere;
  }

  strong {
    font: 560 var(--text-l) / 34px var(--font-display);
  }

  li p {
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }

  li .why {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
