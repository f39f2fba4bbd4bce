<!-- Who plays, how many games, and under which settings. -->
<script lang="ts">
  import type { Datum, GamePlan, LobbyState } from '$api/generated';
  import { Select, TextField } from '$lib/components';
  import DatumField from '../../table/DatumField.svelte';
  import { teamsOf } from '../../table/setup/teams';
  import { BOTH, type Form } from './form.svelte';

  let { form, lobby, plan }: { form: Form; lobby: LobbyState; plan: GamePlan } = $props();

  const GAMES = [200, 2000, 10_000, 100_000, 1_000_000].map((value) => ({
    value,
    label: value.toLocaleString('en'),
  }));
  const PRECISIONS = [0, 0.05, 0.02, 0.01, 0.005].map((value) => ({
    value,
    label: value ? `± ${100 * value}%` : 'Never',
  }));
  const DROPOUTS = [0, 1, 5, 10, 25].map((percent) => ({
    value: percent / 100,
    label: percent ? `At ${percent}% of votings` : 'Never',
  }));
  const bots = $derived([
    { value: BOTH, label: 'NPCs and random bots' },
    { value: 'npc', label: 'NPCs, who deduce and bluff' },
    { value: 'random', label: 'Random bots, who are fastest' },
    ...teamsOf(lobby.cast).flatMap(({ id, name }) =>
      id ? [{ value: `${id}=npc,random random`, label: `NPCs only as ${name}` }] : [],
    ),
  ]);

  function set(name: string, value: Datum): void {
    form.draft.plan = { ...plan, settings: { ...plan.settings, [name]: value } };
    void form.refresh();
  }
</script>

<Select label="Played by" options={bots} bind:value={form.bots} />
<div class="games">
  <div class="lab-pair">
    <Select label={form.isRange ? 'Games for each' : 'Games'} options={GAMES} bind:value={form.games.value} />
    <Select label="Stop early at" options={PRECISIONS} bind:value={form.precision.value} />
  </div>
  {#if form.bots === BOTH}<small>
      NPCs are slower, and play {form.npcGames(form.games.value).toLocaleString('en')}.
    </small>{/if}
</div>
<details>
  <summary>
    {lobby.settings.length > 0 ? 'Settings, drop-outs and the seed' : 'Drop-outs and the seed'}
  </summary>
  <div class="more">
    {#each lobby.settings as { setting, value, choices } (setting.id)}
      <DatumField
        label={setting.name}
        value={plan.settings[setting.id] ?? value}
        {choices}
        onchange={(value) => set(setting.id, value)}
      />
    {/each}
    <Select
      label="A player drops out"
      hint="They come back in time, late or never."
      options={DROPOUTS}
      bind:value={form.dropouts}
    />
    <TextField
      label="Seed"
      hint="The same seed gives the same games. Empty draws a new one."
      bind:value={form.seed}
    />
  </div>
</details>

<style>
  .games {
    display: grid;
    gap: var(--space-1);
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  summary {
    color: var(--text-muted);
    font-size: var(--text-s);
    font-weight: 540;
    cursor: pointer;
  }

  .more {
    display: grid;
    gap: var(--space-3);
    padding-top: var(--space-3);
  }
</style>
