<script lang="ts">
  import type { BuiltCondition, BuiltGroup } from '$api/generated';
  import ConditionField from './ConditionField.svelte';
  import type { Scope } from './context';
  import Line from './Line.svelte';

  interface Props {
    conditions: BuiltCondition[];
    scope: Scope;
    about: BuiltGroup;
    /** They belong to the effect above them. */
    nested?: boolean;
  }

  let { conditions = $bindable(), scope, about, nested = false }: Props = $props();
</script>

{#each conditions as condition, index (index)}
  {const word = $derived(index === 0 ? 'If' : 'And')}
  <Line lead={nested ? '' : word} label="condition {index + 1}" onremove={() => conditions.splice(index, 1)}>
    {#if nested}<span>↳</span> {index === 0 ? 'only if' : 'and'}{/if}
    <ConditionField {scope} {about} bind:condition={() => condition, (it) => (conditions[index] = it)} />
  </Line>
{/each}
