<!-- The table settings that can also change while a game runs. -->
<script lang="ts">
  import type { Pace, TableSettings } from '$api/generated';
  import { Checkbox, NumberField, Segmented } from '$lib/components';
  import { PACES } from '../paces';

  const { settings, onchange }: { settings: TableSettings; onchange: (settings: TableSettings) => void } =
    $props();

  const USUAL_TIMEOUT = 60;
  const change = (to: Partial<TableSettings>): void => onchange({ ...settings, ...to });
</script>

<div>
  {#if settings.game_master !== 'bot'}
    <Checkbox
      label="Votings start by themselves"
      bind:checked={() => settings.auto_start_votings, (on: boolean) => change({ auto_start_votings: on })}
    />
    <Checkbox
      label="Votings finish when all have voted"
      bind:checked={() => settings.auto_finish_votings, (on: boolean) => change({ auto_finish_votings: on })}
    />
  {/if}
  <Checkbox
    label="Votings have a time limit"
    bind:checked={
      () => settings.voting_timeout !== null,
      (on: boolean) => change({ voting_timeout: on ? USUAL_TIMEOUT : null })
    }
  />
  {#if settings.voting_timeout !== null}
    <NumberField
      label="Seconds for a voting"
      min={5}
      max={3600}
      bind:value={
        () => settings.voting_timeout ?? USUAL_TIMEOUT,
        (seconds: number) => change({ voting_timeout: seconds })
      }
    />
  {/if}
  <Checkbox
    label="NPCs let me speak before they vote"
    disabled={settings.voting_timeout !== null}
    bind:checked={
      () => settings.wait_for_my_word && settings.voting_timeout === null,
      (on: boolean) => change({ wait_for_my_word: on })
    }
  />
  <Checkbox
    label="NPCs talk in private to those they trust"
    bind:checked={() => settings.private_talks, (on: boolean) => change({ private_talks: on })}
  />
  <Segmented
    label="Pace of the bots"
    options={PACES}
    bind:value={() => settings.pace, (pace: Pace) => change({ pace })}
  />
</div>

<style>
  div {
    display: grid;
    gap: var(--space-3);
  }
</style>
