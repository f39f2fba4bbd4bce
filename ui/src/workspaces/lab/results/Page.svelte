<script lang="ts">
  import type { LabPage } from '$api/generated';
  import { Select } from '$lib/components';
  import Figure from '../charts/Figure.svelte';

  const { page }: { page: LabPage } = $props();

  let chosen = $state(0);
  const offersChoice = $derived(page.one_at_a_time && page.figures.length > 1);
  const figures = $derived(offersChoice ? page.figures.slice(chosen, chosen + 1) : page.figures);
</script>

{#if offersChoice}
  <div>
    <Select
      label="Line-up"
      hideLabel
      options={page.figures.map(({ title }, value) => ({ value, label: title }))}
      bind:value={chosen}
    />
  </div>
{/if}
{#each figures as figure (figure.title)}<Figure {figure} />{/each}

<style>
  div {
    max-width: 340px;
  }
</style>
