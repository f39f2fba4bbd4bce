<script lang="ts" generics="Value extends string">
  import { Checkbox } from '$lib/components';

  interface Props {
    legend: string;
    /** A chosen value that has no label here stays chosen. */
    labels: Partial<Record<Value, string>>;
    chosen: Value[];
  }

  let { legend, labels, chosen = $bindable() }: Props = $props();

  function set(value: Value, checked: boolean): void {
    chosen = checked ? [...chosen, value] : chosen.filter((other) => other !== value);
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each Object.entries(labels) as [Value, string][] as [value, label] (value)}
    <Checkbox {label} bind:checked={() => chosen.includes(value), (checked) => set(value, checked)} />
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px var(--space-4);
    margin: 0;
    padding: 0;
    border: 0;
    font-size: var(--text-s);
  }

  legend {
    padding: 0 0 6px;
    font-weight: 560;
  }
</style>
