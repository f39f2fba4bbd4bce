<script lang="ts">
  import type { ScriptCharacter } from '$api/generated';
  import { IconPicker } from '$lib/components';
  import ImageField from './ImageField.svelte';

  let { draft = $bindable() }: { draft: ScriptCharacter } = $props();

  const labels = $derived(
    draft.team === 'traveller'
      ? ['Image', 'Image when good', 'Image when evil']
      : ['Image', 'Image after changing sides'],
  );

  function setImage(index: number, address: string): void {
    draft.image = Array.from({ length: Math.max(draft.image.length, index + 1) }, (_, other) =>
      other === index ? address : (draft.image[other] ?? ''),
    );
  }
</script>

<IconPicker bind:value={() => draft.glyph, (glyph) => (draft.glyph = glyph ?? '')} />
{#each labels as label, index (label)}
  {#if index === 0 || draft.image[index - 1] || draft.image[index]}
    <ImageField
      {label}
      hint={index === 0 ? 'Takes the icon’s place. Other tools show images only.' : undefined}
      bind:address={() => draft.image[index] ?? '', (address) => setImage(index, address)}
    />
  {/if}
{/each}
