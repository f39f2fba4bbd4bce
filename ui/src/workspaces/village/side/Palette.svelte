<!-- The templates that a click on the map can place. -->
<script lang="ts">
  import type { WorldKind } from '$api/generated';
  import { village } from '../village.svelte';
  import Face from './Face.svelte';

  const { kinds }: { kinds: WorldKind[] } = $props();

  const placeable = $derived(
    kinds.filter((kind) => !kind.is_abstract).sort((a, b) => a.name.localeCompare(b.name)),
  );
  const groups = $derived([
    { title: 'Those who decide', members: placeable.filter((kind) => kind.decisions.length > 0) },
    { title: 'Things', members: placeable.filter((kind) => kind.decisions.length === 0) },
  ]);
</script>

<p class="muted">
  {placeable.find((kind) => kind.name === village.brush)?.doc ??
    'Pick a template, then click the map. Or use the arrows and Enter there.'}
</p>
{#each groups.filter((group) => group.members.length > 0) as { title, members } (title)}
  <h3 class="eyebrow">{title}</h3>
  <ul>
    {#each members as kind (kind.name)}
      <li>
        <button
          type="button"
          title={kind.doc}
          aria-pressed={village.brush === kind.name}
          onclick={() => (village.brush = village.brush === kind.name ? null : kind.name)}
        >
          <Face {kind} size={32} /><span class="truncate">{kind.name}</span>
        </button>
      </li>
    {/each}
  </ul>
{/each}

<style>
  p {
    min-height: 3em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(70px, 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    width: 100%;
    padding: var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: none;
    color: inherit;
    font-size: var(--text-xs);
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  span {
    max-width: 100%;
  }
</style>
