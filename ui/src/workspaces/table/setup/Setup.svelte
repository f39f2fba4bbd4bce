<script lang="ts">
  import { untrack } from 'svelte';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { Button, Empty, NumberField, Prose, Select } from '$lib/components';
  import { count } from '$lib/count';
  import { optionsByName } from '$lib/options';
  import { rememberSeats } from '../../room/names';
  import { isOneLaptop } from '../../room/seating';
  import { hosting } from '../../hosting/hosting.svelte';
  import { table } from '../table.svelte';
  import Cast from './Cast.svelte';
  import { Draft, mostPlayers } from './draft.svelte';
  import Options from './Options.svelte';
  import Players from './Players.svelte';
  import { teamsOf } from './teams';

  const revision = $derived(app.mode?.revision);
  // Another mode starts a new plan; an edit of this one only has the plan judged again.
  const draft = $derived(app.modeKey ? new Draft() : null);
  $effect(() => {
    const current = draft;
    if (revision !== undefined) void untrack(() => current?.edit());
  });
  $effect(() => {
    const [current, tried] = [draft, table.tried];
    if (tried && tried.modeKey === app.modeKey) {
      void untrack(() => current?.edit({ kind: 'pin', seat: 0, character: tried.character }));
    }
  });

  const lobby = $derived(draft?.lobby);
  const plan = $derived(draft?.plan);
  const counts = $derived(lobby?.player_counts ?? []);
  const problem = $derived(draft?.error ?? lobby?.problem);
  const unusual = $derived(plan && counts.length > 0 && !counts.includes(plan.players.length));
  const sides = $derived(
    teamsOf(lobby?.cast ?? [])
      .flatMap(({ name, size }) => (name && size > 0 ? `${name} ${size}` : []))
      .join(', '),
  );
  let starting = $state(false);

  async function start(): Promise<boolean> {
    let started = false;
    starting = true;
    await draft?.edit();
    if (draft?.plan) {
      const chosen = $state.snapshot(draft.plan);
      if (isOneLaptop(chosen))
        rememberSeats(chosen.players.flatMap(({ name, bot }) => (bot ? [] : name.trim())));
      started = await table.start({ ...chosen, table: { ...chosen.table, pace: table.pace.value } });
    }
    starting = false;
    return started;
  }

  $effect(() =>
    commands.register([
      {
        id: 'table.start',
        title: 'Start the game',
        shortcut: 'Mod+Enter',
        workspace: 'table',
        enabled: () => !starting && lobby?.problem === null,
        run: start,
      },
    ]),
  );

  /** The NPCs must not begin without the players. */
  async function startAndHost(): Promise<void> {
    if ((await start()) && (await table.send({ kind: 'set_paused', paused: true })))
      hosting.dialogOpen = true;
  }
</script>

{#if draft && lobby && plan}
  {const mode = $derived(lobby.modes.find(({ id }) => id === plan.mode))}
  <div class="setup">
    <div class="main">
      <header>
        <div>
          <span class="eyebrow">A new game of</span>
          <h2>{mode?.name}</h2>
        </div>
        {#if lobby.modes.length > 1}
          <Select
            label="Mode"
            options={optionsByName(lobby.modes)}
            bind:value={() => plan.mode ?? '', (id: string) => draft.chooseMode(id)}
          />
        {/if}
        <div class="count">
          <NumberField
            label="Players"
            min={1}
            max={mostPlayers(lobby)}
            bind:value={() => plan.players.length, (count: number) => draft.edit({ kind: 'players', count })}
          />
        </div>
      </header>
      {#if mode?.about}<p class="muted">{mode.about}</p>{/if}
      <Cast {lobby} {draft} />
    </div>
    <div class="aside">
      <Players {lobby} {draft} bind:plan={() => plan, (changed) => (draft.plan = changed)} />
      <Options {lobby} {draft} bind:plan={() => plan, (changed) => (draft.plan = changed)} />
    </div>
    <footer>
      <p role="status" class={{ problem }}>
        {#if problem}
          <Prose text={problem} />
        {:else}
          {count(plan.players.length, 'player')}{lobby.slots > 0
            ? ` and ${lobby.slots} in the centre`
            : ''}{sides && `: ${sides}`}.
          {#if unusual}The mode is made for {counts[0]} to {counts.at(-1)}.{/if}
          {lobby.remark}
        {/if}
      </p>
      {#if table.state}<Button onclick={() => (table.settingUp = false)}>Back to the game</Button>{/if}
      <Button icon="ui:smartphone" disabled={starting || lobby.problem !== null} onclick={startAndHost}>
        Host for phones…
      </Button>
      <Button
        variant="primary"
        icon="ui:play"
        busy={starting}
        disabled={lobby.problem !== null}
        onclick={start}
      >
        Start game
      </Button>
    </footer>
  </div>
{:else if draft?.error}
  <Empty icon="broken-tablet" title="This mode cannot be played yet">
    <p><Prose text={draft.error} /></p>
    <Button variant="primary" onclick={() => app.send({ to: 'rules', kind: 'problems' })}>
      Show the problems
    </Button>
  </Empty>
{/if}

<style>
  .setup {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(440px, 38%, 540px);
    height: 100%;
  }
  .main,
  .aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5);
    overflow-y: auto;
  }
  .main {
    background: radial-gradient(
      ellipse at 40% 0,
      color-mix(in srgb, var(--accent) 9%, transparent),
      transparent 70%
    );
  }
  .aside {
    padding-inline: var(--space-4);
    border-left: 1px solid var(--border);
    background: var(--surface);
  }
  header {
    display: flex;
    align-items: end;
    gap: var(--space-4);
  }
  header > :first-child {
    flex: 1;
  }
  h2 {
    margin: 0;
    font: 600 var(--text-xxl) / 1.1 var(--font-display);
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
  }
  .count {
    width: 120px;
  }
  footer {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-5);
    border-top: 1px solid var(--border);
    background: var(--surface);
  }
  footer p {
    flex: 1;
  }
  .problem {
    color: var(--bad);
  }
</style>
