<script lang="ts">
  import type { Datum, TableState } from '$api/generated';
  import { Select } from '$lib/components';
  import { keyOf } from '../datum';
  import { table } from '../table.svelte';

  /** A seat of `null` is the bot that stands in for the game master. */
  const { game, seat, label }: { game: TableState; seat: number | null; label: string } = $props();

  const forced = $derived(game.forced.find((entry) => entry.seat === seat));
  const choices = $derived.by(() => {
    const all: { value: Datum; label: string }[] = [
      ...[...game.view.seats, ...game.view.slots].map(({ id, name }) => ({
        value: { kind: 'seat', value: id } as const,
        label: name,
      })),
      ...(table.rulebook?.choices ?? []),
      ...game.view.prompts.flatMap((prompt) => prompt.choices),
      ...(forced ? [{ value: forced.choice, label: forced.label }] : []),
    ];
    return Object.fromEntries(all.map((choice) => [keyOf(choice.value), choice]));
  });
</script>

<Select
  {label}
  hint="It is taken the next time that it is on offer."
  options={[
    { value: '', label: 'At random' },
    ...Object.entries(choices).map(([value, { label }]) => ({ value, label })),
  ]}
  bind:value={
    () => (forced ? keyOf(forced.choice) : ''),
    (key: string) => table.send({ kind: 'force', seat, choice: choices[key]?.value ?? null })
  }
/>
