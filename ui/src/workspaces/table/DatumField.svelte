<!-- The fitting input for a value of the rules: a mode's setting, or a label's field. -->
<script lang="ts">
  import type { Datum } from '$api/generated';
  import { Checkbox, NumberField, Select, TextField } from '$lib/components';
  import { keyOf } from './datum';

  interface Props {
    label: string;
    hint?: string;
    value: Datum;
    choices: { value: Datum; label: string }[];
    onchange: (value: Datum) => void;
  }
  const { label, hint, value, choices, onchange }: Props = $props();

  function pick(key: string): void {
    const choice = choices.find((choice) => keyOf(choice.value) === key);
    if (choice) onchange(choice.value);
  }
</script>

{#if value.kind === 'bool'}
  <Checkbox
    {label}
    {hint}
    bind:checked={() => value.value, (to: boolean) => onchange({ kind: 'bool', value: to })}
  />
{:else if choices.length > 0}
  <Select
    {label}
    {hint}
    options={choices.map((choice) => ({ value: keyOf(choice.value), label: choice.label }))}
    bind:value={() => keyOf(value), pick}
  />
{:else if value.kind === 'int'}
  <NumberField
    {label}
    {hint}
    bind:value={() => value.value, (to: number) => onchange({ kind: 'int', value: to })}
  />
{:else if value.kind === 'text'}
  <TextField
    {label}
    {hint}
    bind:value={() => value.value, (to: string) => onchange({ kind: 'text', value: to })}
  />
{/if}
