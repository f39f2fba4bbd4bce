<script lang="ts">
  import type { BuiltFilter } from '$api/generated';
  import { filters } from './answers';
  import { getBuilder } from './context';
  import MarkPick from './MarkPick.svelte';
  import NamePick from './NamePick.svelte';
  import Pick from './Pick.svelte';

  let { filter = $bindable() }: { filter: BuiltFilter } = $props();
  const builder = getBuilder();
</script>

<Pick
  label="Test"
  answers={filters(builder.game)}
  key={({ test, not }) => `${test.kind} ${not}`}
  bind:value={filter}
/>
{#if filter.test.kind === 'team'}<NamePick naming="team" bind:value={filter.test.team} />
{:else if filter.test.kind === 'character' || filter.test.kind === 'claimed'}<NamePick
    naming="character"
    bind:value={filter.test.character}
  />
{:else if filter.test.kind === 'marked'}<MarkPick bind:mark={filter.test.mark} />{/if}
