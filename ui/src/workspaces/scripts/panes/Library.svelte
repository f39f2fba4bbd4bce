<script lang="ts">
  import { api } from '$api';
  import type { ScriptView } from '$api/generated';
  import { Select, TextField } from '$lib/components';
  import { count } from '$lib/count';
  import { stepThrough } from '$lib/keys';
  import { optionsByLabel } from '$lib/options';
  import { attempt } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import { TEAM_OPTIONS, TEAMS, TRAITS } from '../words';
  import EditionMenu from './EditionMenu.svelte';
  import { editionOptions, filtered, inEdition, memberFor, type Entry, type Filter } from './library';
  import LibraryRow from './LibraryRow.svelte';

  const { view }: { view: ScriptView } = $props();

  const filter = $state<Filter>({ query: '', team: '', trait: '', edition: '' });
  let list: HTMLElement;
  let focused = $state(0);

  const entries = $derived<Entry[]>([
    ...desk.library.official.map((character) => ({
      character,
      own: false,
      hasRules: desk.library.automated.includes(character.id),
    })),
    ...(desk.own?.script.members ?? []).map(({ character }) => ({
      character,
      own: true,
      hasRules: !!character.automation || desk.library.automated.includes(character.official_id ?? ''),
    })),
  ]);
  const editions = $derived(editionOptions(entries));
  const shown = $derived(filtered(entries, filter));
  /** For each official character, the names of the members that it has a jinx with. */
  const jinxed = $derived.by(() => {
    const names = new Map(
      view.script.members.map(({ character }) => [character.official_id, character.name]),
    );
    const partners: Record<string, string[]> = Object.create(null);
    for (const {
      characters: [first, second],
    } of desk.library.jinxes) {
      for (const [id, partner] of [
        [first, names.get(second)],
        [second, names.get(first)],
      ] as const) {
        if (partner) (partners[id] ??= []).push(partner);
      }
    }
    return partners;
  });

  $effect(() => {
    if (!editions.some(({ value }) => value === filter.edition)) filter.edition = '';
  });
  $effect(() => {
    void Object.values(filter);
    focused = 0;
    list.scrollTop = 0;
  });

  function toggle(entry: Entry): Promise<unknown> {
    return desk.change((id) => {
      // Looked up only now, since an earlier click may have changed the script.
      const member = memberFor(entry, view.script.members);
      const ids = [entry.character.id];
      if (member) return api.scripts.edit(id, [{ kind: 'remove', ids: [member.character.id] }]);
      return entry.own ? api.scripts.add(id, [], ids) : api.scripts.add(id, ids, []);
    });
  }

  function focusRow(index: number | undefined, event: KeyboardEvent): void {
    if (index === undefined) return;
    event.preventDefault();
    list.querySelectorAll<HTMLElement>('[aria-pressed]')[index]?.focus();
  }

  function searchKey(event: KeyboardEvent): void {
    const [best] = shown;
    if (event.key === 'ArrowDown') focusRow(0, event);
    if (event.key !== 'Enter' || event.isComposing || !best || !filter.query.trim()) return;
    if (!memberFor(best, view.script.members)) void attempt(() => toggle(best));
    filter.query = '';
  }
</script>

<section class="library" aria-label="Character library">
  <div class="filters">
    <div class="wide">
      <TextField
        label="Search the library"
        hideLabel
        type="search"
        placeholder="Search names and abilities"
        bind:value={filter.query}
        onkeydown={searchKey}
      />
    </div>
    <Select
      label="Team"
      hideLabel
      bind:value={filter.team}
      options={[{ value: '', label: 'Any team' }, ...TEAM_OPTIONS]}
    />
    <Select
      label="Theme"
      hideLabel
      bind:value={filter.trait}
      options={optionsByLabel({ '': 'Any theme', rules: 'Has rules', ...TRAITS, setup: 'Set-up changes' })}
    />
    <div class="wide edition">
      <Select label="Edition" hideLabel bind:value={filter.edition} options={editions} />
      {#if filter.edition}<EditionMenu
          entries={entries.filter((entry) => inEdition(entry, filter.edition))}
          isNamed={filter.edition !== 'own'}
        />{/if}
    </div>
  </div>
  <ul bind:this={list}>
    {#each shown as entry, index (`${entry.own} ${entry.character.id}`)}
      {const team = $derived(entry.character.team)}
      {#if !filter.query.trim() && team !== shown[index - 1]?.character.team}
        <li class="eyebrow">{team ? TEAMS[team].plural : 'Other cards'}</li>
      {/if}
      <LibraryRow
        {entry}
        chosen={!!memberFor(entry, view.script.members)}
        jinxedWith={entry.own ? undefined : jinxed[entry.character.id]}
        tabindex={index === Math.min(focused, shown.length - 1) ? 0 : -1}
        onfocus={() => (focused = index)}
        onclick={() => attempt(() => toggle(entry))}
        onkeydown={(event) => focusRow(stepThrough(event.key, index, shown.length), event)}
      />
    {:else}
      <li class="none muted">No character fits. Loosen the search, or invent one with “New character”.</li>
    {/each}
  </ul>
  <p aria-live="polite">{count(shown.length, 'character')}; a click adds or removes one</p>
</section>

<style>
  .library {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--surface);
  }

  .filters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    padding: var(--space-3) var(--space-3) var(--space-2);
    font-size: var(--text-s);
  }

  .wide {
    grid-column: span 2;
  }

  .edition {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  ul {
    position: relative;
    margin: 0;
    padding: 0 var(--space-1) var(--space-2) 6px;
    overflow-y: auto;
    list-style: none;
  }

  .eyebrow,
  .none {
    padding: var(--space-2) 6px var(--space-1);
  }

  p {
    padding: 6px var(--space-3);
    border-top: 1px solid var(--border);
    color: var(--text-faint);
    font-size: var(--text-xs);
  }
</style>
