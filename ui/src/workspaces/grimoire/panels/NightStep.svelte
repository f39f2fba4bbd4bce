<script lang="ts">
  import type { ChecklistStep, ScopedForm } from '$api/generated';
  import { Badge, Button, Checkbox } from '$lib/components';
  import { takeLostFocus } from '$lib/focus';
  import { hosting } from '../../hosting/hosting.svelte';
  import { pieces } from '../../scripts/parts/night-text';
  import { seatDatum } from '../data';
  import { storyteller } from '../storyteller.svelte';
  import FormButton from './FormButton.svelte';
  import PlaceReminders from './PlaceReminders.svelte';
  import StepToken from './StepToken.svelte';

  interface Props {
    step: ChecklistStep;
    open: boolean;
    onopen: () => void;
    ontick: () => void;
  }
  const { step, open, onopen, ontick }: Props = $props();

  const { emblem } = $derived(step);
  const seats = $derived(storyteller.wakers(step));

  function tick(): void {
    ontick();
    // A night that runs by itself has handed this step over, and goes on from it.
    if (storyteller.game?.automation) void storyteller.run('MoveOn');
    else void storyteller.run('Tick', { kind: 'card', value: emblem.id });
  }

  async function send({ form, seats }: ScopedForm): Promise<void> {
    const receivers = seats.map(seatDatum);
    const receiver =
      receivers.length > 1
        ? await storyteller.choose(`Who is sent “${form.name}”?`, receivers)
        : receivers[0];
    if (receiver?.kind === 'seat') await storyteller.wake(receiver.value, form);
  }

  function keepInSight(item: HTMLElement): void {
    if (open) item.scrollIntoView({ block: 'nearest' });
  }
</script>

<li class={{ open, ticked: step.ticked }} data-step={emblem.name} {@attach keepInSight}>
  <div class="head">
    <Checkbox label="{emblem.name} is done" hideLabel bind:checked={() => step.ticked, tick} />
    <button class="g-bare" aria-expanded={open} onclick={onopen}>
      <StepToken {step} />
      <strong dir="auto">{emblem.name}</strong>
      <span class="muted truncate" dir="auto">{seats.map((seat) => seat.name).join(', ')}</span>
    </button>
  </div>
  {#if open}
    <div class="g-stack body">
      <p class="g-small" dir="auto">
        {#each pieces(emblem.about ?? storyteller.role(step.role)?.emblem.about ?? '') as { kind, text }, index (index)}
          {#if kind === 'token'}<strong>{text}</strong>{:else if kind === 'plain'}{text}{:else}●{/if}
        {/each}
      </p>
      {#each step.wakers.filter(({ forms }) => forms.length > 0) as { seat: id, forms } (id)}
        {const seat = $derived(storyteller.seat(id))}
        <div class="g-stack waker" data-waker={seat?.name}>
          <div class="g-row">
            <strong dir="auto">{seat?.name}</strong>
            {#if seat?.alive === false}<Badge tone="bad">Dead</Badge>{/if}
            {#if seat?.believes && seat.role !== step.role}<Badge tone="warn">
                Really the {storyteller.roleName(seat.role)}
              </Badge>{/if}
            {#each seat ? [...seat.effects, ...seat.reminders] : [] as { text }, index (index)}<Badge>
                {text}
              </Badge>{/each}
          </div>
          {#each forms as form (form.id)}<FormButton
              {form}
              onclick={() => storyteller.wake(id, form)}
            />{/each}
          {#if storyteller.canOn('Dismiss', id) && hosting.reaches(id)}<Button
              size="small"
              icon="ui:moon"
              onclick={() => storyteller.runOn('Dismiss', id)}
            >
              Back to sleep
            </Button>{/if}
        </div>
      {/each}
      {#if step.scoped.some(({ seats }) => seats.length > 0)}
        <div class="g-stack waker">
          <strong>For other players</strong>
          {#each step.scoped.filter(({ seats }) => seats.length > 0) as scoped (scoped.form.id)}
            <FormButton form={scoped.form} onclick={() => send(scoped)} />
          {/each}
        </div>
      {/if}
      {#each step.exchanges as line, index (index)}<p class="g-small said" dir="auto">{line}</p>{/each}
      {#if step.role}<PlaceReminders role={step.role} />{/if}
      <div class="g-row">
        {#if step.role}
          <Button
            size="small"
            icon="death-skull"
            disabled={!storyteller.can('Kill')}
            onclick={() => storyteller.chooseAndRun('Kill', 'Who dies?')}
          >
            Kill…
          </Button>
        {/if}
        {#if !step.ticked}<Button
            size="small"
            variant="primary"
            icon="ui:check"
            onclick={tick}
            {@attach takeLostFocus}
          >
            Next step
          </Button>{/if}
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
  }
  .open {
    border-color: var(--border-strong);
    background: var(--surface-raised);
  }
  .head,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }
  button {
    flex: 1;
    text-align: left;
  }
  .ticked:not(.open) strong {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .body {
    padding-block: var(--space-2) var(--space-1);
  }
  .waker {
    gap: var(--space-1);
  }
  .said {
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
    color: var(--text);
  }
</style>
