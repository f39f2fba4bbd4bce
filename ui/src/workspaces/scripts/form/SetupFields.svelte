<script lang="ts">
  import type { ScriptTeam, SetupChange } from '$api/generated';
  import { NumberField, Select } from '$lib/components';
  import { desk } from '../desk.svelte';
  import Checkboxes from '../parts/Checkboxes.svelte';
  import Stack from '../parts/Stack.svelte';
  import { characterOptions, DEALT_TEAMS, TEAMS } from '../words';

  /** Each kind, with the value that it starts from. */
  const KINDS: [string, SetupChange][] = [
    ['A team grows or shrinks', { kind: 'count', team: 'outsider', by: [1] }],
    ['The storyteller sets a team’s size', { kind: 'anyCount', team: 'outsider' }],
    ['A team is not dealt', { kind: 'without', team: 'demon' }],
    ['Another character is in play', { kind: 'brings', character: 'king' }],
    ['Several players can be it', { kind: 'copies', most: 3 }],
    ['Most players are it', { kind: 'majority' }],
    ['Its player is given another token', { kind: 'believes', teams: ['townsfolk'] }],
    ['One Townsfolk is evil', { kind: 'evilTownsfolk' }],
    ['It sits next to the Demon', { kind: 'besideDemon' }],
    ['The evil players sit in a row', { kind: 'evilInRow' }],
    ['Minions are made on the first night', { kind: 'minionsAppointed' }],
    ['Good characters can be dealt twice', { kind: 'goodRepeats' }],
  ];
  const AMOUNTS = Object.fromEntries(
    [-2, -1, 0, 1, 2, 3].map((by) => [` ${by}`, by > 0 ? `+${by}` : `${by}`]),
  );
  const TEAM_LABELS: Partial<Record<ScriptTeam, string>> = Object.fromEntries(
    DEALT_TEAMS.map((team) => [team, TEAMS[team].plural]),
  );

  const { change, onchange }: { change: SetupChange; onchange: (change: SetupChange) => void } = $props();

  const homebrew = $derived(desk.view?.script.members.filter(({ origin }) => origin === 'homebrew') ?? []);
</script>

<Stack columns="3fr 2fr">
  <Select
    label="Kind of change"
    value={change.kind}
    options={KINDS.map(([label, { kind }]) => ({ value: kind, label }))}
    onchange={(kind) =>
      onchange(structuredClone(KINDS.find(([, start]) => start.kind === kind)?.[1] ?? change))}
  />
  {#if 'team' in change}
    <Select
      label="Which team"
      value={change.team}
      options={DEALT_TEAMS.map((value) => ({ value, label: TEAMS[value].plural }))}
      onchange={(team) => onchange({ ...change, team })}
    />
  {:else if change.kind === 'brings'}
    <Select
      label="Which character"
      value={change.character}
      options={characterOptions([...desk.library.official, ...homebrew.map(({ character }) => character)])}
      onchange={(character) => onchange({ ...change, character })}
    />
  {:else if change.kind === 'copies'}
    <NumberField
      label="At most"
      min={2}
      max={15}
      value={change.most}
      onchange={(most) => onchange({ ...change, most })}
    />
  {/if}
</Stack>
{#if change.kind === 'count'}
  <!-- The space keeps the keys in their order, which whole numbers would not. -->
  <Checkboxes
    legend="By one of these, as the storyteller chooses"
    labels={AMOUNTS}
    bind:chosen={
      () => change.by.map((by) => ` ${by}`),
      (by) => onchange({ ...change, by: by.map(Number).sort((a, b) => a - b) })
    }
  />
{:else if change.kind === 'believes'}
  <Checkboxes
    legend="From one of these teams"
    labels={TEAM_LABELS}
    bind:chosen={() => change.teams, (teams) => onchange({ ...change, teams })}
  />
{/if}
