<script lang="ts">
  import { iconNames } from '../icons/library';
  import { search } from '../search';
  import Icon from './Icon.svelte';
  import TextField from './TextField.svelte';

  /** Shown until the user searches. */
  const FAVOURITES =
    `wolf-howl crystal-ball witch-face farmer crossbow cupidon-arrow health-potion poison-bottle
    shield hooded-assassin drama-masks crown jester-hat wizard-face raven owl fox-head ghost vampire-dracula
    devil-mask angel-wings candle-flame all-seeing-eye magnifying-glass scales skeleton-key stiletto spell-book
    ringing-bell moon`.split(/\s+/);
  const MOST = 90;

  let { value = $bindable() }: { value: string | null | undefined } = $props();
  const group = $props.id();

  let query = $state('');
  let names = $state.raw<string[]>([]);
  void iconNames().then((all) => (names = all));

  const found = $derived(query.trim() ? search(names, query, (name) => name) : FAVOURITES);
  const shown = $derived.by(() => {
    const first = found.slice(0, MOST);
    return value && !first.includes(value) && !query.trim() ? [value, ...first] : first;
  });
</script>

<div class="picker">
  <TextField
    label="Icon"
    type="search"
    placeholder="Search {names.length.toLocaleString('en')} icons"
    bind:value={query}
  />
  <div role="radiogroup" aria-label="Icon choices">
    {#each shown as name (name)}
      <label title={name} class={{ chosen: name === value }}>
        <input
          type="radio"
          name={group}
          aria-label={name}
          checked={name === value}
          onchange={() => (value = name)}
        />
        <Icon {name} size={26} />
      </label>
    {:else}
      <p class="muted">No icon has that in its name.</p>
    {/each}
  </div>
</div>

<style>
  .picker {
    display: grid;
    gap: var(--space-2);
  }

  [role='radiogroup'] {
    display: grid;
    grid-auto-rows: 38px;
    grid-template-columns: repeat(auto-fill, minmax(38px, 1fr));
    gap: 2px;
    height: 128px;
    padding: var(--space-1);
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: var(--radius-s);
    color: var(--text-muted);
  }

  label:hover {
    background: var(--hover);
  }

  label.chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  p {
    grid-column: 1 / -1;
    padding: var(--space-2);
  }
</style>
