<script lang="ts">
  import type { BuiltEffect, BuiltPart } from '$api/generated';
  import { Menu } from '$lib/components';
  import { DELAYS, DURATIONS, isFoe, SUBJECTS } from './answers';
  import Clause from './Clause.svelte';
  import Conditions from './Conditions.svelte';
  import { getBuilder } from './context';
  import DeedFields from './DeedFields.svelte';
  import { deeds, isSetup, lasts, misfit, takesPlayers } from './deeds';
  import GroupField from './GroupField.svelte';
  import Line from './Line.svelte';
  import { chosenOf, focusOf, usualDuration } from './parts';
  import Pick from './Pick.svelte';

  interface Props {
    effect: BuiltEffect;
    part: BuiltPart;
    /** From 1. */
    number: number;
    onremove: () => void;
  }

  let { effect = $bindable(), part, number, onremove }: Props = $props();
  const builder = getBuilder();

  const isStanding = $derived(part.when.kind === 'always');
  const scope = $derived({ chosen: chosenOf(part), subject: SUBJECTS[part.when.kind], mayAsk: !isStanding });
  const about = $derived(focusOf(part));
  const answers = $derived(
    deeds(builder.game, about).map((it) => ({ ...it, reason: it.reason ?? misfit(it.value, part.when) })),
  );
  const items = $derived([
    {
      title: 'Only if…',
      disabled: isSetup(effect.deed),
      run: () => effect.conditions.push(isFoe(builder.game, focusOf(part))),
    },
    { title: 'Only the first time', disabled: isStanding || effect.once, run: () => (effect.once = true) },
    {
      title: 'After a delay…',
      disabled: isStanding || !!effect.delay,
      run: () => (effect.delay = 'nextTurn'),
    },
  ]);
</script>

<Line lead={number === 1 ? 'Then' : 'And'} label="effect {number}" {onremove}>
  {#if effect.delay}
    <Clause label="the delay" onremove={() => (effect.delay = null)}>
      <Pick label="Delay" answers={DELAYS} bind:value={effect.delay} />
    </Clause>
  {/if}
  <Pick
    label="Effect {number}"
    strong
    {answers}
    bind:value={effect.deed}
    onchange={() => (effect.until = usualDuration(effect.deed, builder.game))}
  />
  {#if takesPlayers(effect.deed)}<GroupField label="Whom" {scope} bind:group={effect.who} />{/if}
  <DeedFields {scope} {about} bind:deed={effect.deed} />
  {#if lasts(effect.deed) && !isStanding}<Pick
      label="How long"
      answers={DURATIONS}
      bind:value={effect.until}
    />{/if}
  {#if effect.once}
    <Clause label="“only the first time”" onremove={() => (effect.once = false)}>only the first time</Clause>
  {/if}
  {#snippet tools()}<Menu label="More for effect {number}" size="small" {items} />{/snippet}
</Line>
<Conditions nested {scope} {about} bind:conditions={effect.conditions} />
