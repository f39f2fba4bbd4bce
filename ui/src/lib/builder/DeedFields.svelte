<!-- What a deed asks for besides its players. -->
<script lang="ts">
  import type { BuiltDeed, BuiltGroup } from '$api/generated';
  import { Checkbox } from '$lib/components';
  import { causes, roles } from './answers';
  import ConditionField from './ConditionField.svelte';
  import { getBuilder, type Scope } from './context';
  import MarkPick from './MarkPick.svelte';
  import NamePick from './NamePick.svelte';
  import NumberPick from './NumberPick.svelte';
  import Pick from './Pick.svelte';

  let { deed = $bindable(), scope, about }: { deed: BuiltDeed; scope: Scope; about: BuiltGroup } = $props();
  const builder = getBuilder();

  function pose(team: string, isOn: boolean): void {
    if (deed.kind === 'register')
      deed.teams = [...deed.teams.filter((it) => it !== team), ...(isOn ? [team] : [])];
  }

  function markShown(isOn: boolean): void {
    if (deed.kind === 'learnPlayers') deed.mark = isOn ? 0 : null;
  }
</script>

{#if deed.kind === 'learnCount' || deed.kind === 'learnWhether'}
  {deed.kind === 'learnCount' ? 'are' : 'is'}
  <NamePick naming="team" bind:value={deed.team} />
{:else if deed.kind === 'learnPairs'}<NamePick naming="team" bind:value={deed.team} />
{:else if deed.kind === 'learnOneOfTwo' || deed.kind === 'setupBelieves'}
  <NamePick naming="kind" bind:value={deed.team} />
{:else if deed.kind === 'learnPlayers'}
  <Checkbox label="and mark them" checked={deed.mark !== null} onchange={markShown} />
  {#if deed.mark !== null}<MarkPick bind:mark={deed.mark} />{/if}
{:else if deed.kind === 'learnIf'}<ConditionField {scope} {about} bind:condition={deed.condition} />
{:else if deed.kind === 'protect'}
  from <Pick label="From what" answers={causes(builder.game, true)} bind:value={deed.cause} />
{:else if deed.kind === 'register'}
  {builder.game.family === 'script' ? 'so that they might be' : 'so that inspections find'}
  {#each builder.game.teams as { id, name } (id)}
    <Checkbox label={name} checked={deed.teams.includes(id)} onchange={(isOn) => pose(id, isOn)} />
  {/each}
{:else if deed.kind === 'votes'}
  to count <NumberPick label="What the vote counts" from={-2} to={5} bind:value={deed.weight} />
{:else if deed.kind === 'mark' || deed.kind === 'markOpenly' || deed.kind === 'unmark'}
  {deed.kind === 'unmark' ? 'namely' : 'as'}
  <MarkPick bind:mark={deed.mark} />
{:else if deed.kind === 'become' || deed.kind === 'gain'}
  {deed.kind === 'become' ? 'to' : ''}
  <Pick label="Which ability" answers={roles(builder.game)} bind:value={deed.role} />
  {#if deed.role.kind === 'named'}<NamePick naming="character" bind:value={deed.role.character} />
  {:else if deed.role.kind === 'notInPlay'}<NamePick naming="kind" bind:value={deed.role.team} />{/if}
{:else if deed.kind === 'turn' || deed.kind === 'win' || deed.kind === 'barWin'}
  {deed.kind === 'turn' ? 'to' : ''}
  <NamePick naming="side" bind:value={deed.team} />
{:else if deed.kind === 'setupCount'}
  <NumberPick
    label="By how many"
    from={-2}
    to={3}
    words={(by) => (by > 0 ? `+${by}` : `${by}`)}
    bind:value={deed.by}
  />
  <NamePick naming="counted" bind:value={deed.team} />
{:else if deed.kind === 'setupBrings'}<NamePick naming="character" bind:value={deed.character} />{/if}
