<script lang="ts">
  import type { Grimoire, TableState } from '$api/generated';
  import { commands } from '$app/commands.svelte';
  import { confirm } from '$lib/ask.svelte';
  import { Badge, Button, Menu } from '$lib/components';
  import { count } from '$lib/count';
  import HostButton from '../hosting/HostButton.svelte';
  import RoomButtons from '../room/RoomButtons.svelte';
  import { hasBots, hasPeople } from '../table/players';
  import { table as tableStore } from '../table/table.svelte';
  import JoinDialog from './dialogs/JoinDialog.svelte';
  import NpcPace from './NpcPace.svelte';
  import { storyteller } from './storyteller.svelte';

  const { game, table }: { game: Grimoire; table: TableState } = $props();

  const NEXT = {
    prepare: { title: 'Begin the first night', icon: 'ui:moon' },
    night: { title: 'Wake the town', icon: 'ui:sun' },
    day: { title: 'End the day', icon: 'ui:moon' },
  };
  const next = $derived.by(() => {
    const { automation } = game;
    if (game.stage !== 'night' || !automation || automation.is_before_dawn) return NEXT[game.stage];
    return {
      title: automation.choosing.length > 0 ? 'Skip this turn' : 'Next step',
      icon: 'ui:step-forward',
    };
  });
  const alive = $derived(game.seats.filter((seat) => seat.alive).length);
  const votes = $derived(game.seats.filter((seat) => !seat.marks.includes('VoteSpent')).length);
  const unsynced = $derived(game.seats.filter((seat) => seat.unsynced).length);
  let joining = $state(false);

  /** What the storyteller may have overlooked. */
  function caution(): string | null {
    const left = game.checklist.filter(
      (step) => !step.ticked && (step.role !== null || step.wakers.length > 0),
    );
    const [choosing] = game.automation?.choosing ?? [];
    if (game.automation && choosing !== undefined)
      return `${storyteller.seatName(choosing)} has not chosen yet.`;
    if (game.stage === 'night' && left.length > 0 && !game.automation) {
      return `Not ticked off: ${left.map((step) => step.emblem.name).join(', ')}.`;
    }
    if (game.day?.storyteller_is_doomed && !game.day.executed) return 'You will be executed.';
    const { doomed } = storyteller;
    return doomed && storyteller.can('Execute')
      ? `${doomed.name} is about to die, and will be executed.`
      : null;
  }

  async function moveOn(): Promise<void> {
    const message = caution();
    if (message === null || (await confirm({ title: `${next.title}?`, message, action: next.title }))) {
      await storyteller.run('MoveOn');
    }
  }

  async function reveal(): Promise<void> {
    const message =
      'Every player sees all characters, reminders and bluffs. The game goes on, and your notes stay yours.';
    if (await confirm({ title: 'Reveal the grimoire?', message, action: 'Reveal' }))
      await storyteller.run('Reveal');
  }

  async function backToMySeat(): Promise<void> {
    if (await tableStore.send({ kind: 'view_as', viewer: table.home })) storyteller.atTheTable = true;
  }

  const items = $derived([
    { title: 'Seat a traveller…', icon: 'ui:user-plus', disabled: game.is_over, run: () => (joining = true) },
    { title: 'Reveal the grimoire…', icon: 'ui:eye', disabled: !storyteller.can('Reveal'), run: reveal },
    {
      title: 'Good wins',
      icon: 'sunrise',
      disabled: game.is_over,
      run: () => storyteller.run('DeclareGood'),
    },
    {
      title: 'Evil wins',
      icon: 'daemon-skull',
      disabled: game.is_over,
      run: () => storyteller.run('DeclareEvil'),
    },
    { title: 'New game with these seats…', icon: 'ui:refresh-cw', run: storyteller.prepareAnother },
    { title: 'Timeline and players’ views', icon: 'ui:history', run: () => (storyteller.atTheTable = true) },
    { title: 'Leave the table', icon: 'ui:x', run: tableStore.close },
  ]);

  /** Not while a player has the screen, a question is open or a text is being typed. */
  const isFree = (): boolean =>
    !document.querySelector('dialog[open], input:focus:not([type=checkbox]), textarea:focus');
  const here = { workspace: 'table', enabled: isFree } as const;
  $effect(() =>
    commands.register([
      {
        id: 'grimoire.undo',
        title: 'Undo in the grimoire',
        shortcut: 'Mod+Z',
        run: storyteller.undo,
        ...here,
      },
      {
        id: 'grimoire.redo',
        title: 'Redo in the grimoire',
        shortcut: 'Mod+Shift+Z',
        run: storyteller.redo,
        ...here,
      },
    ]),
  );
</script>

<header>
  <h2>{game.title}</h2>
  <span class="muted truncate">
    <bdi>{table.mode_name}</bdi> · {alive} of {game.seats.length} alive · {count(votes, 'vote')}
  </span>
  {#if game.revealed}<Badge tone="warn" icon="ui:eye">Revealed</Badge>{/if}
  <div class="tools">
    {#if table.home.kind === 'seat'}<Button icon="ui:arrow-left" onclick={backToMySeat}>
        Back to my seat
      </Button>
    {:else if hasPeople(table)}<HostButton resumes /> <RoomButtons />{/if}
    {#if hasBots(table) && !game.is_over}<NpcPace {table} />{/if}
    <Button
      variant="ghost"
      icon="ui:undo-2"
      label="Undo"
      disabled={table.timeline.position === 0}
      onclick={storyteller.undo}
    />
    <Button
      variant="ghost"
      icon="ui:redo-2"
      label="Redo"
      disabled={!storyteller.canRedo}
      onclick={storyteller.redo}
    />
    {#if hasPeople(table) || storyteller.can('Sync')}<Button
        icon="ui:send"
        disabled={!storyteller.can('Sync')}
        onclick={() => storyteller.run('Sync')}
      >
        Sync Characters
      </Button>{/if}
    {#if unsynced > 0 && hasPeople(table) && !game.is_over}<Badge tone="warn">{unsynced} not sent</Badge>{/if}
    <Button
      variant={game.automation?.choosing.length && game.stage === 'night' ? 'plain' : 'primary'}
      icon={next.icon}
      disabled={!storyteller.can('MoveOn')}
      onclick={moveOn}
    >
      {next.title}
    </Button>
    <Menu label="More for the game" {items} />
  </div>
</header>

{#if joining}<JoinDialog {game} onclose={() => (joining = false)} />{/if}

<style>
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  h2 {
    flex: none;
    font-size: var(--text-xl);
  }
  .tools {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    margin-left: auto;
  }
</style>
