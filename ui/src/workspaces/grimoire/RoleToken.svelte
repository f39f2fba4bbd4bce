<!-- A character's token, for where its name stands beside it. -->
<script lang="ts">
  import { Token } from '$lib/components';
  import { art } from '../table/board/art.svelte';
  import { storyteller } from './storyteller.svelte';

  interface Props {
    id: string | null;
    size: number;
    dead?: boolean;
    selected?: boolean;
    /** In place of the team's. */
    colour?: string;
    /** Its player's, for which the script may have an image of its own. */
    side?: string;
  }
  const { id, size, dead = false, selected = false, colour, side }: Props = $props();
  const role = $derived(storyteller.role(id));
  const emblem = $derived(role?.emblem);
  const sided = $derived(side === 'Good' ? role?.good_image : side === 'Evil' ? role?.evil_image : null);
</script>

<Token
  name={emblem?.name ?? ''}
  icon={emblem ? emblem.icon : 'quill-ink'}
  image={art.url(sided ?? emblem?.image)}
  monogram={storyteller.monograms.get(emblem?.name ?? '')}
  colour={colour ?? emblem?.colour}
  decorative
  {size}
  {dead}
  {selected}
/>
