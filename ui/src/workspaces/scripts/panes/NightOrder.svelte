<script lang="ts">
  import type { ScriptView } from '$api/generated';
  import { Button, Segmented, Token } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import Face from '../parts/Face.svelte';
  import { pieces } from '../parts/night-text';
  import Note from '../parts/Note.svelte';
  import Sortable from '../parts/Sortable.svelte';
  import { FIXED_STEPS, NIGHTS } from '../words';

  const SOURCES = {
    official: 'The official order.',
    listed: 'The script’s own order.',
    numbered: 'Ordered by the file’s numbers.',
  };

  const { view }: { view: ScriptView } = $props();

  let index = $state(0);
  const { night, field, title } = $derived(NIGHTS[index] ?? NIGHTS[0]);
  const order = $derived(view.script[field]);

  const setOrder = (ids: string[] | null): Promise<unknown> => desk.edit({ kind: 'order', night, ids });
</script>

<Segmented
  label="Night"
  hideLabel
  bind:value={index}
  options={NIGHTS.map(({ title }, value) => ({ value, label: title }))}
/>

{#if order.source === 'guessed'}
  <Note tone="warn">
    Part of this order is a guess. Drag what is out of place, or confirm it.
    {#snippet actions()}
      <Button size="small" onclick={() => attempt(() => setOrder(order.steps.map(({ id }) => id)))}>
        Confirm the order
      </Button>
    {/snippet}
  </Note>
{:else}
  <p class="source muted">
    {SOURCES[order.source]} Drag to change it.
    {#if order.source === 'listed'}
      <Button
        size="small"
        variant="ghost"
        icon="ui:rotate-ccw"
        label="Back to the usual order"
        onclick={() => attempt(() => setOrder(null))}
      />
    {/if}
  </p>
{/if}

<div class="steps">
  <Sortable label={title} items={order.steps} identify={(step) => step} onreorder={setOrder}>
    {#snippet row(step)}
      {const character = $derived(
        view.script.members.find((member) => member.character.id === step.id)?.character,
      )}
      {#if character}
        <Face script={view.id} {character} size={30} />
      {:else}
        <Token name={step.name} icon={FIXED_STEPS[step.fixed ?? '']?.icon} size={30} decorative />
      {/if}
      <div class="words">
        <strong dir="auto">{step.name}</strong>
        <p class="muted" dir="auto">
          {#each pieces(step.text) as { kind, text }, place (place)}
            {#if kind === 'token'}<b>{text}</b>{:else if kind === 'reminder'}<span
                class="dot"
                role="img"
                aria-label="Place a reminder"
                title="Place a reminder"
              ></span>{:else}{text}{/if}
          {/each}
        </p>
      </div>
    {/snippet}
  </Sortable>
</div>

<style>
  .source {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 28px;
    margin-block: -6px;
    font-size: var(--text-xs);
  }

  .steps {
    margin-inline: calc(-1 * var(--space-2));
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  strong,
  b {
    color: var(--text);
    font-weight: 600;
  }

  .words p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  .dot {
    display: inline-block;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
