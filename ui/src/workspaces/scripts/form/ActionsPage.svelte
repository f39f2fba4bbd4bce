<script lang="ts">
  import type { ScriptCharacter } from '$api/generated';
  import { Button } from '$lib/components';
  import ActionFields from './ActionFields.svelte';
  import { blankAction } from './draft';
  import Item from './Item.svelte';

  const LISTS = [
    {
      list: 'nightActions',
      title: 'With its own player',
      about: 'Each is one exchange: what the storyteller shows, then what the player answers.',
      noun: 'action',
    },
    {
      list: 'nightActionsScoped',
      title: 'With other players',
      about: 'For what others learn or do because of it, as the Demon learns who the Lunatic is.',
      noun: 'action for others',
    },
  ] as const;

  let { draft = $bindable() }: { draft: ScriptCharacter } = $props();
</script>

{#each LISTS as { list, title, about, noun } (list)}
  {const isScoped = $derived(list === 'nightActionsScoped')}
  <div>
    <h3>{title}</h3>
    <p class="muted">{about}</p>
  </div>
  {#each draft[list] as action, index (action)}
    <Item label="{noun} {index + 1}" onremove={() => draft[list].splice(index, 1)}>
      <ActionFields bind:action={() => action, (changed) => (draft[list][index] = changed)} {isScoped} />
    </Item>
  {/each}
  <span>
    <Button size="small" icon="ui:plus" onclick={() => draft[list].push(blankAction(isScoped))}>
      Add an {noun}
    </Button>
  </span>
{/each}

<style>
  p {
    font-size: var(--text-s);
  }
</style>
