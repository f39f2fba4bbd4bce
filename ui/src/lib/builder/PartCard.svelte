<script lang="ts">
  import type { BuiltPart } from '$api/generated';
  import { Button, Checkbox, Icon } from '$lib/components';
  import { causes, fiveAreAlive, isFoe, SUBJECTS, whens } from './answers';
  import ChoiceLine from './ChoiceLine.svelte';
  import Conditions from './Conditions.svelte';
  import { getBuilder } from './context';
  import EffectLine from './EffectLine.svelte';
  import GroupField from './GroupField.svelte';
  import { group } from './groups';
  import Line from './Line.svelte';
  import NumberPick from './NumberPick.svelte';
  import { fitToTime, focusOf, newChoice, newEffect, refocus } from './parts';
  import Pick from './Pick.svelte';
  import RemoveButton from './RemoveButton.svelte';

  interface Props {
    part: BuiltPart;
    /** From 1. */
    number: number;
    /** It in its player's words. */
    sentence: string | undefined;
    problem: string | undefined;
    onremove: () => void;
  }

  let { part = $bindable(), number, sentence, problem, onremove }: Props = $props();
  const builder = getBuilder();

  const TRIGGER = { mayAsk: false };
  const AT_NIGHT = ['firstNight', 'eachNight', 'laterNights', 'night'];

  const isStanding = $derived(part.when.kind === 'always');
  const subject = $derived(SUBJECTS[part.when.kind]);
  const scope = $derived({ subject, mayAsk: !isStanding && !AT_NIGHT.includes(part.when.kind) });
  const about = $derived(group({ kind: subject ? 'them' : 'me' }));

  function change(edit: () => void): void {
    const former = focusOf(part);
    edit();
    refocus(part, former);
  }

  function retime(when: BuiltPart['when']): void {
    change(() => {
      part.when = when;
      fitToTime(part);
    });
  }

  function addCondition(): void {
    part.conditions.push(subject ? isFoe(builder.game, $state.snapshot(about)) : fiveAreAlive());
  }
</script>

<section class={['part', { problem }]} aria-label="Part {number}">
  <Line lead="When" label="when">
    <Pick label="When" strong answers={whens(builder.game)} bind:value={() => part.when, retime} />
    {#if part.when.kind === 'night'}
      <NumberPick label="Which night" from={1} to={10} bind:value={part.when.number} />
    {:else if part.when.kind === 'nomination'}
      of <GroupField label="Nominee" scope={TRIGGER} bind:group={part.when.of} />
      by <GroupField label="Nominator" scope={TRIGGER} bind:group={part.when.by} />
    {:else if part.when.kind === 'execution' || part.when.kind === 'death'}
      of <GroupField label="Of whom" scope={TRIGGER} bind:group={part.when.who} />
    {/if}
    {#if part.when.kind === 'death' || part.when.kind === 'escape'}
      by <Pick
        label="Cause"
        answers={causes(builder.game, part.when.kind === 'escape')}
        bind:value={part.when.cause}
      />
    {/if}
    <span class="switches">
      {#if !isStanding}<Checkbox label="Once per game" bind:checked={part.once} />{/if}
      <Checkbox label="Even if dead" bind:checked={part.evenIfDead} />
    </span>
    {#snippet tools()}
      <RemoveButton label="part {number}" icon="ui:trash" {onremove} />
    {/snippet}
  </Line>
  <Conditions {scope} {about} bind:conditions={part.conditions} />
  {#if part.choice}
    <ChoiceLine
      when={part.when}
      bind:choice={part.choice}
      onchange={() => change(() => {})}
      onremove={() => change(() => (part.choice = null))}
    />
  {/if}
  {#each part.effects as effect, index (index)}
    <EffectLine
      {part}
      number={index + 1}
      bind:effect={() => effect, (it) => (part.effects[index] = it)}
      onremove={() => part.effects.splice(index, 1)}
    />
  {/each}
  <div class="more">
    <Button variant="ghost" size="small" icon="ui:plus" onclick={addCondition}>Condition</Button>
    {#if !isStanding}
      <Button
        variant="ghost"
        size="small"
        icon="ui:plus"
        disabled={!!part.choice}
        onclick={() => change(() => (part.choice = newChoice(builder.game)))}
      >
        Choice
      </Button>
    {/if}
    <Button variant="ghost" size="small" icon="ui:plus" onclick={() => part.effects.push(newEffect(part))}>
      Effect
    </Button>
  </div>
  <p class="verdict" aria-live="polite" dir="auto">
    {#if problem}<Icon name="ui:circle-alert" size={15} />{/if}{problem ?? sentence}
  </p>
</section>

<style>
  .part {
    display: flex;
    flex-direction: column;
    gap: 3px;
    padding: var(--space-2) var(--space-2) 0 var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-m);
    background: var(--bg);
  }
  .problem {
    border-color: var(--bad);
  }
  .switches {
    display: flex;
    gap: var(--space-3);
    margin-left: auto;
    padding-left: var(--space-2);
  }
  .more {
    display: flex;
    padding-left: 54px;
  }
  .verdict {
    display: flex;
    gap: var(--space-2);
    min-height: 36px;
    margin-right: var(--space-1);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--border);
    font-family: var(--font-display);
    overflow-wrap: anywhere;
  }
  .problem .verdict {
    align-items: center;
    color: var(--bad);
    font-family: inherit;
    font-size: var(--text-s);
  }
</style>
