<script lang="ts">
  import type { BuiltCondition, BuiltGroup } from '$api/generated';
  import { COMPARISONS, conditions } from './answers';
  import { getBuilder, type Scope } from './context';
  import FilterField from './FilterField.svelte';
  import GroupField from './GroupField.svelte';
  import NumberPick from './NumberPick.svelte';
  import Pick from './Pick.svelte';

  interface Props {
    condition: BuiltCondition;
    scope: Scope;
    /** Whom a new condition asks about. */
    about: BuiltGroup;
  }

  let { condition = $bindable(), scope, about }: Props = $props();
  const builder = getBuilder();

  const answers = $derived(
    conditions(builder.game, about).map((it) =>
      it.value.kind === 'might' && !scope.mayAsk
        ? { ...it, reason: 'only for an effect at some moment' }
        : it,
    ),
  );
</script>

<Pick label="Condition" {answers} bind:value={condition} />
{#if condition.kind === 'is'}
  <GroupField label="About whom" {scope} bind:group={condition.who} />
  is
  <FilterField bind:filter={condition.filter} />
{:else if condition.kind === 'count'}
  <GroupField label="Whom to count" {scope} bind:group={condition.who} />
  <Pick label="Comparison" answers={COMPARISONS} bind:value={condition.compare} />
  <NumberPick label="Number" from={0} to={20} bind:value={condition.number} />
{/if}
