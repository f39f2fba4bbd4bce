<script lang="ts">
  import { api } from '$api';
  import type { SearchResult } from '$api/generated';
  import { askAfterPause } from '$lib/after-pause';
  import { Checkbox, TextField } from '$lib/components';
  import { count } from '$lib/count';
  import type { Workbench } from '../workbench.svelte';
  import Places from './Places.svelte';

  let { bench, query = $bindable() }: { bench: Workbench; query: string } = $props();

  const PAUSE_MS = 120;
  let matchCase = $state(false);
  let result: SearchResult | null = $state.raw(null);

  $effect(() => {
    const [text, exact, { buffers, tree }] = [query, matchCase, bench.documents];
    const isIdle = text === '' || tree.files.length === 0;
    return askAfterPause(
      PAUSE_MS,
      async () => (isIdle ? null : api.rules.search(buffers, text, exact)),
      (found) => (result = found),
    );
  });
</script>

<div class="search">
  <div class="form" data-search>
    <TextField label="Search in all files" bind:value={query} />
    <Checkbox label="Match case" bind:checked={matchCase} />
    <span class="rules-aside" role="status">
      {#if result}{result.more ? 'The first ' : ''}{count(result.places.length, 'result')}{/if}
    </span>
  </div>
  {#if result?.places.length}<Places
      places={result.places}
      label="Search results"
      onvisit={bench.visit}
    />{/if}
</div>

<style>
  .search {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .form {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
