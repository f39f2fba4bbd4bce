<!-- A step of a night that runs by itself, with what came of it. -->
<script lang="ts">
  import type { ChecklistStep } from '$api/generated';
  import { Badge, Icon } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';
  import StepToken from './StepToken.svelte';

  const { step, running }: { step: ChecklistStep; running: boolean } = $props();
  const { emblem } = $derived(step);

  const seats = $derived(storyteller.wakers(step));

  function keepInSight(item: HTMLElement): void {
    if (running) item.scrollIntoView({ block: 'nearest' });
  }
</script>

<li
  class={['g-stack', { running }]}
  data-step={emblem.name}
  aria-current={running ? 'step' : undefined}
  {@attach keepInSight}
>
  <div class="head">
    <span class="tick">
      {#if step.ticked}<Icon name="ui:check" size={15} label="Done" />{/if}
    </span>
    <StepToken {step} />
    <div class="words">
      <strong dir="auto">{emblem.name}</strong>
      <span class="muted" dir="auto">{seats.map(({ name }) => name).join(', ')}</span>
      {#if storyteller.role(step.role)?.has_rules === false}<Badge tone="warn">By hand</Badge>{/if}
    </div>
  </div>
  {#each step.exchanges as line, index (index)}<p class="g-small" dir="auto">{line}</p>{/each}
</li>

<style>
  li {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
  }
  .running {
    border-color: var(--accent);
    background: var(--surface-raised);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .tick {
    display: flex;
    flex: none;
    width: 16px;
    color: var(--good);
  }
  p {
    margin-left: 24px;
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
    color: var(--text);
  }
</style>
