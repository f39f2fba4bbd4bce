<!-- What the viewer may do unasked. The game master can also act for any seat. -->
<script lang="ts">
  import type { TableView } from '$api/generated';
  import { Button, Menu } from '$lib/components';
  import { viewerSeat } from '../datum';
  import { type Answering, promptKey } from './answering.svelte';

  const { view, answering }: { view: TableView; answering: Answering } = $props();

  const me = $derived(viewerSeat(view.viewer));
  const shown = $derived(answering.prompt && promptKey(answering.prompt));
  const others = $derived(
    answering.actions
      .filter(({ owner }) => owner !== me)
      .map((action) => ({
        title: `${view.seats.find(({ id }) => id === action.owner)?.name}: ${action.title}`,
        run: () => answering.use(action),
      })),
  );
</script>

{#each answering.actions.filter(({ owner }) => owner === me) as action (promptKey(action))}
  {#if promptKey(action) !== shown}
    <Button size="small" title={action.text} onclick={() => answering.use(action)}>
      {action.title}{action.choices.length > 0 ? '…' : ''}
    </Button>
  {/if}
{/each}
{#if others.length > 0}<Menu label="Act for a player" icon="ui:user" size="small" items={others}>
    Act for a player
  </Menu>{/if}
