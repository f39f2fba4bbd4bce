<!-- The labels on a seat, or on the game if `seat` is null. -->
<script lang="ts">
  import type { Datum, RulebookLabel, TableReminder, TableState } from '$api/generated';
  import { Button, Select } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import Glyph from '../board/Glyph.svelte';
  import DatumField from '../DatumField.svelte';
  import { table } from '../table.svelte';
  import { override } from './overrides';

  interface Props {
    game: TableState;
    seat: number | null;
    reminders: TableReminder[];
    editable: boolean;
  }
  const { game, seat, reminders, editable }: Props = $props();

  const labels = $derived(
    table.rulebook?.labels.filter((label) => (seat === null ? label.on_game : label.on_seats)) ?? [],
  );
  let draft = $state<RulebookLabel | null>(null);

  function begin(id: string): void {
    draft = structuredClone(labels.find(({ label }) => label.id === id)) ?? null;
  }

  async function add({ label, fields }: RulebookLabel): Promise<void> {
    if (await override({ kind: 'add_label', seat, label: label.id, fields })) draft = null;
  }

  function choicesFor({ kind }: Datum): { value: Datum; label: string }[] {
    const seats = game.view.seats.map(({ id, name }) => ({
      value: { kind: 'seat', value: id } as const,
      label: name,
    }));
    const all = [...seats, ...(table.rulebook?.choices ?? [])];
    return kind === 'bool' ? [] : all.filter(({ value }) => value.kind === kind);
  }
</script>

{#if reminders.length > 0 || (editable && labels.length > 0)}<h3 class="eyebrow">Labels</h3>{/if}
{#each reminders as { label, fields, detail }, index (index)}
  <div class="label">
    <Glyph emblem={label} size={18} initial={false} />
    <span>
      <strong>{label.name}</strong>
      {#if detail}({detail}){/if}
      {#if label.about}<span class="muted">{label.about}</span>{/if}
    </span>
    {#if editable}
      <Button
        size="small"
        variant="ghost"
        icon="ui:x"
        label="Remove {label.name}"
        onclick={() => override({ kind: 'remove_label', seat, label: label.id, fields })}
      />
    {/if}
  </div>
{/each}
{#if editable && labels.length > 0}
  <Select
    label="Add a label"
    hideLabel
    options={[{ value: '', label: 'Add a label…' }, ...optionsByName(labels.map(({ label }) => label))]}
    bind:value={() => draft?.label.id ?? '', begin}
  />
  {#if draft}
    {const label = $derived(draft)}
    {#each Object.entries(label.fields) as [name, value] (name)}
      <DatumField
        label={name}
        {value}
        choices={choicesFor(value)}
        onchange={(value) => (label.fields[name] = value)}
      />
    {/each}
    <Button size="small" variant="primary" onclick={() => add(label)}>Add {label.label.name}</Button>
  {/if}
{/if}

<style>
  .label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .label > span {
    flex: 1;
  }
  .muted {
    display: block;
  }
</style>
