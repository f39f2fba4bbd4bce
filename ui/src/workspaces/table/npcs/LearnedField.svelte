<!-- One part of what a player claims to have learned. A part of any other kind stays as it is. -->
<script lang="ts">
  import type { Datum, TableView } from '$api/generated';
  import { NumberField, Segmented, Select } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import { seatOf } from '../datum';

  interface Props {
    view: TableView;
    label: string;
    value: Datum;
    onchange: (value: Datum) => void;
  }

  const { view, label, value, onchange }: Props = $props();

  const ANSWERS = [
    { value: true, label: 'Yes' },
    { value: false, label: 'No' },
  ];
  const seats = $derived(optionsByName(view.seats));
  const seat = (id: number): Datum => ({ kind: 'seat', value: id });
</script>

{#if value.kind === 'seat'}
  <Select label="Player" options={seats} value={value.value} onchange={(id) => onchange(seat(id))} />
{:else if value.kind === 'list' && value.value.length < view.seats.length}
  {const items = $derived(value.value)}
  <div>
    {#each items as item, index (index)}
      {#if item.kind === 'seat'}
        <Select
          label="Player {index + 1}"
          value={item.value}
          options={seats.map((option) => ({
            ...option,
            disabled: items.some((other, at) => at !== index && seatOf(other) === option.value),
          }))}
          onchange={(id) => onchange({ kind: 'list', value: items.with(index, seat(id)) })}
        />
      {/if}
    {/each}
  </div>
{:else if value.kind === 'character'}
  <Select
    label="Character"
    options={optionsByName(view.claimable)}
    value={value.value}
    onchange={(id) => onchange({ kind: 'character', value: id })}
  />
{:else if value.kind === 'int'}
  <NumberField
    {label}
    min={0}
    max={view.seats.length}
    value={value.value}
    onchange={(to) => onchange({ kind: 'int', value: to })}
  />
{:else if value.kind === 'bool'}
  <Segmented
    {label}
    options={ANSWERS}
    value={value.value}
    onchange={(to) => onchange({ kind: 'bool', value: to })}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: var(--space-2);
  }
</style>
