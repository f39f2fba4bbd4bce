<script lang="ts">
  import Button from './Button.svelte';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** A whole number, always within the bounds. */
    value: number;
    min?: number;
    max?: number;
    step?: number;
    onchange?: (value: number) => void;
  }

  let { value = $bindable(), min, max, step = 1, onchange, ...field }: Props = $props();

  function set(wanted: number): void {
    const next = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, Math.round(wanted)));
    if (!Number.isFinite(next) || next === value) return;
    value = next;
    onchange?.(next);
  }

  function typed(input: HTMLInputElement): void {
    set(input.valueAsNumber);
    input.value = String(value);
  }
</script>

{#snippet stepper(by: number, bound: number | undefined)}
  <Button
    variant="ghost"
    size="small"
    icon={by < 0 ? 'ui:minus' : 'ui:plus'}
    label="{by < 0 ? 'Decrease' : 'Increase'} {field.label}"
    tabindex={-1}
    disabled={value === bound}
    onclick={() => set(value + by)}
  />
{/snippet}

<Field {...field}>
  {#snippet children(attributes)}
    <div class="control">
      {@render stepper(-step, min)}
      <input
        type="number"
        {value}
        {min}
        {max}
        {step}
        onchange={(event) => typed(event.currentTarget)}
        {...attributes}
      />
      {@render stepper(step, max)}
    </div>
  {/snippet}
</Field>

<style>
  .control {
    display: flex;
    align-items: center;
    width: fit-content;
    padding: 2px;
  }

  input {
    width: 44px;
    padding: 2px 0;
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
