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

<span aria-hidden="true">
  <Token
    name={emblem?.name ?? 'Unknown'}
    icon={emblem?.icon ?? undefined}
    image={art.url(emblem?.image)}
    colour={emblem?.colour ?? undefined}
    unknown={emblem === null}
    showName={false}
    {size}
    {dead}
    {selected}
  />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
</style>
