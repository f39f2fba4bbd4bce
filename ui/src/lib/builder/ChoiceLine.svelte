<script lang="ts">
  import type { BuiltChoice, BuiltWhen } from '$api/generated';
  import { Checkbox } from '$lib/components';
  import { SUBJECTS } from './answers';
  import { getBuilder } from './context';
  import GroupField from './GroupField.svelte';
  import Line from './Line.svelte';
  import NumberPick from './NumberPick.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    choice: BuiltChoice;
    when: BuiltWhen;
    /** The number of players has changed. */
    onchange: () => void;
    onremove: () => void;
  }

  let { choice = $bindable(), when, onchange, onremove }: Props = $props();

  const builder = getBuilder();

  const teams = $derived([
    { value: null, label: 'any character' },
    ...builder.game.teams.map(({ id, name }) => ({ value: id, label: `a character: ${name}` })),
  ]);
  const scope = $derived({ subject: SUBJECTS[when.kind], mayAsk: false });
  const isPublic = $derived(when.kind === 'declaration');
  const words = (count: number): string =>
    [choice.namesCharacter ? 'no player' : 'whether to do it', 'one'][count] ?? `${count}`;
</script>

<Line lead="Choice" label="the choice" {onremove}>
  {#if isPublic}
    you choose one
  {:else}
    <GroupField label="Who chooses" {scope} bind:group={choice.by} />
    {choice.by.source.kind === 'me' && !choice.by.relation ? 'choose' : 'chooses'}
    <NumberPick label="How many" from={0} to={5} {words} {onchange} bind:value={choice.count} />
  {/if}
  {#if choice.count > 0}
    of <GroupField label="Among whom" {scope} bind:group={choice.among} />
  {/if}
  {#if choice.namesCharacter}
    and <Pick label="Characters to name" answers={teams} bind:value={choice.characterTeam} />
  {/if}
  {#if !isPublic}
    <span class="switches">
      {#if choice.count > 0 || choice.namesCharacter}<Checkbox
          label="May pass"
          bind:checked={choice.mayPass}
        />{/if}
      {#if choice.count > 0 && (when.kind === 'eachNight' || when.kind === 'laterNights' || choice.noRepeat)}
        <Checkbox label="Never the same twice in a row" bind:checked={choice.noRepeat} />
      {/if}
      <Checkbox label="Names a character" bind:checked={choice.namesCharacter} />
    </span>
  {/if}
</Line>

<style>
  .switches {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 2px var(--space-4);
    padding-bottom: 2px;
  }
</style>
