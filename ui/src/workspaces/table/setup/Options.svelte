<!-- The mode's own settings and the table's. -->
<script lang="ts">
  import type { Datum, GamePlan, LobbyState } from '$api/generated';
  import { Checkbox, Select, TextField } from '$lib/components';
  import DatumField from '../DatumField.svelte';
  import { table } from '../table.svelte';
  import type { Draft } from './draft.svelte';
  import TableSettingsFields from './TableSettingsFields.svelte';

  let { lobby, draft, plan = $bindable() }: { lobby: LobbyState; draft: Draft; plan: GamePlan } = $props();

  function set(name: string, value: Datum): void {
    plan.settings[name] = value;
    void draft.followSettings();
  }

  function speak(language: string): void {
    plan.language = language;
    void draft.edit();
  }
</script>

{#if lobby.settings.length > 0}<h3 class="eyebrow">Settings of the mode</h3>{/if}
{#each lobby.settings as { setting, value, choices } (setting.id)}
  <DatumField
    label={setting.name}
    hint={setting.about ?? undefined}
    value={plan.settings[setting.id] ?? value}
    {choices}
    onchange={(value) => set(setting.id, value)}
  />
{/each}
<h3 class="eyebrow">Settings of the table</h3>
<Checkbox label="The dead see every character" bind:checked={plan.reveal.dead_can_see_all_roles} />
<Checkbox
  label="Everyone sees the characters of the dead"
  bind:checked={plan.reveal.all_can_see_role_of_dead}
/>
{#if plan.table.game_master !== 'bot'}
  <Checkbox
    label="Pace the game by hand"
    hint="Each scene waits for “Next step”."
    bind:checked={plan.manual_pacing}
  />
{/if}
<TableSettingsFields
  settings={{ ...plan.table, pace: table.pace.value }}
  onchange={(settings) => {
    plan.table = settings;
    table.pace.value = settings.pace;
  }}
/>
{#if lobby.languages.length > 1}
  <Select
    label="Language of the mode’s texts"
    options={lobby.languages.map((language) => ({ value: language, label: language }))}
    bind:value={() => plan.language ?? lobby.languages[0] ?? '', speak}
  />
{/if}
<TextField
  label="Seed"
  hint="The same seed gives the same deal and bots. Empty draws a new one."
  bind:value={plan.seed}
/>

<style>
  h3 {
    margin: var(--space-2) 0 0;
  }
</style>
