<!-- What plays a seat that no person does. -->
<script lang="ts">
  import type { Brain, Emblem } from '$api/generated';
  import { Select } from '$lib/components';

  interface Props {
    label: string;
    hideLabel?: boolean;
    personalities: Emblem[];
    /** `undefined` where several seats differ. */
    brain: Brain | undefined;
    onchange: (brain: Brain) => void;
  }
  const { label, hideLabel = false, personalities, brain, onchange }: Props = $props();

  const keyOf = (brain: Brain): string =>
    brain.kind === 'npc' ? `npc:${brain.personality ?? ''}` : 'random';
  const choices = $derived<{ brain: Brain; label: string; about: string | null }[]>([
    {
      brain: { kind: 'npc', personality: null },
      label: 'Any NPC',
      about: 'The seed deals the personalities.',
    },
    ...personalities.map(({ id, name, about }) => ({
      brain: { kind: 'npc', personality: id } as const,
      label: name,
      about,
    })),
    { brain: { kind: 'random' }, label: 'Random bot', about: 'Never talks, and picks at random.' },
  ]);
  const key = $derived(brain ? keyOf(brain) : '');
  const about = $derived(choices.find((choice) => keyOf(choice.brain) === key)?.about ?? undefined);

  function choose(chosen: string): void {
    const found = choices.find((choice) => keyOf(choice.brain) === chosen);
    if (found) onchange(found.brain);
  }
</script>

<div title={hideLabel ? about : undefined}>
  <Select
    {label}
    {hideLabel}
    hint={hideLabel ? undefined : about}
    options={[
      ...(brain ? [] : [{ value: '', label: 'As picked for each seat', disabled: true }]),
      ...choices.map((choice) => ({ value: keyOf(choice.brain), label: choice.label })),
    ]}
    bind:value={() => key, choose}
  />
</div>
