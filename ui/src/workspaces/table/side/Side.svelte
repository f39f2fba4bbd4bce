<script lang="ts" module>
  export type SideTab = 'room' | 'log' | 'seat' | 'npcs' | 'rules' | 'inspect';
</script>

<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Tabs } from '$lib/components';
  import { leadsPeople } from '../../room/room.svelte';
  import RoomPanel from '../../room/RoomPanel.svelte';
  import { viewerCard } from '../datum';
  import Minds from '../npcs/Minds.svelte';
  import { hasBots } from '../players';
  import Inspector from './Inspector.svelte';
  import Log from './Log.svelte';
  import MyCharacter from './MyCharacter.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import SceneOrder from './SceneOrder.svelte';
  import SeatPanel from './SeatPanel.svelte';
  import Spoiler from './Spoiler.svelte';

  interface Props {
    game: TableState;
    tab: SideTab;
    chosenSeat: number | null;
  }
  let { game, tab = $bindable(), chosenSeat = $bindable() }: Props = $props();

  const tabs = $derived<{ id: SideTab; title: string }[]>([
    ...(leadsPeople(game) ? [{ id: 'room' as const, title: 'Room' }] : []),
    { id: 'log', title: 'Log' },
    { id: 'seat', title: 'Seat' },
    ...(hasBots(game) ? [{ id: 'npcs' as const, title: 'NPCs' }] : []),
    { id: 'rules', title: 'Guide' },
    { id: 'inspect', title: 'Inspect' },
  ]);
  const me = $derived(viewerCard(game.view));
</script>

{#if me}<MyCharacter {me} knowledge={game.view.knowledge} />{/if}
{#if game.scenes.length > 1 && !game.view.ending && tab !== 'room' && tab !== 'npcs'}<SceneOrder
    {game}
  />{/if}
<div class="tabs">
  <Tabs {tabs} bind:selected={tab} label="About the game">
    {#if tab === 'log'}
      <Log {game} />
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="page" role="group" aria-label="Details" tabindex="0">
        {#if tab === 'room'}<RoomPanel {game} />
        {:else if tab === 'seat'}<SeatPanel {game} bind:chosenSeat />
        {:else if tab === 'npcs'}<Spoiler {game}><Minds {game} bind:chosenSeat /></Spoiler>
        {:else if tab === 'rules'}<RulesPanel />
        {:else}<Spoiler {game}><Inspector {game} /></Spoiler>{/if}
      </div>
    {/if}
  </Tabs>
</div>

<style>
  .tabs {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .tabs :global([role='tab']) {
    flex: auto;
    justify-content: center;
    padding-inline: var(--space-1);
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .page :global(:is(h3, p, ul, dl, dd)) {
    margin: 0;
  }
  .page :global(ul) {
    display: grid;
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
</style>
