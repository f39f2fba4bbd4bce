<!-- Who is on the map and what each is doing: the way to select without a pointer. -->
<script lang="ts">
  import type { WorldFrame, WorldKind } from '$api/generated';
  import { TextField } from '$lib/components';
  import { arrange } from '../map/figures';
  import { village } from '../village.svelte';
  import Face from './Face.svelte';

  const { frame, kinds }: { frame: WorldFrame; kinds: WorldKind[] } = $props();

  const SHOWN = 40;

  let query = $state('');

  const found = $derived.by(() => {
    const [names, wanted] = [new Map(frame.names), query.trim().toLowerCase()];
    const all = [...arrange(new Map(), frame).values()].map(({ id, kind, decision }) => {
      const template = kinds[kind];
      return {
        id,
        template,
        name: names.get(id) ?? template?.name ?? '',
        doing: template?.decisions[decision] ?? '',
      };
    });
    all.sort((a, b) => Number(names.has(b.id)) - Number(names.has(a.id)));
    return all.filter(({ template, name, doing }) =>
      wanted
        ? `${name} ${template?.name} ${doing}`.toLowerCase().includes(wanted)
        : template?.decisions.length,
    );
  });
</script>

<TextField label="Find" hideLabel placeholder="Find by name, type or deed" bind:value={query} />
<h3 class="eyebrow">{query ? 'Found' : 'Click anyone to see why they act'}</h3>
<ul>
  {#each found.slice(0, SHOWN) as { id, template, name, doing } (id)}
    <li>
      <button type="button" aria-label="Inspect {name}" onclick={() => village.select(id)}>
        <Face kind={template} />
        <strong class="truncate" dir="auto">{name}</strong>
        <span class="muted">{doing}</span>
      </button>
    </li>
  {:else}
    <li class="muted">{query ? 'Nothing matches.' : 'Nobody is here. Add someone under Place.'}</li>
  {/each}
</ul>
{#if found.length > SHOWN}<p class="muted">and {found.length - SHOWN} more</p>{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 2px var(--space-1);
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }

  strong {
    flex: 1;
  }
</style>
