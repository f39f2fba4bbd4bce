<!-- A character's token, or the back of one. -->
<script lang="ts">
  import type { Emblem } from '$api/generated';
  import { Token } from '$lib/components';
  import { art } from './art.svelte';

  interface Props {
    emblem: Emblem | null;
    size: number;
    dead?: boolean;
    selected?: boolean;
  }
  const { emblem, size, dead = false, selected = false }: Props = $props();
</script>

<Token
  name={emblem?.name ?? 'Unknown'}
  icon={emblem?.icon}
  image={art.url(emblem?.image)}
  monogram={art.monograms.get(emblem?.name ?? '')}
  colour={emblem?.colour}
  unknown={emblem === null}
  decorative
  {size}
  {dead}
  {selected}
/>
