<script lang="ts">
  import { Button, Icon, NumberField, Prose, Select } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { lab } from '../lab.svelte';
  import type { Form } from './form.svelte';
  import Method from './Method.svelte';
  import Rival from './Rival.svelte';
  import Seats from './Seats.svelte';
  import { SCRIPT_STUDIES, STUDIES } from './studies';
  import Wishes from './Wishes.svelte';

  let { form }: { form: Form } = $props();
  const id = $props.id();
  const { lobby, plan } = $derived(form.draft);
  const problem = $derived(form.problem ?? form.refusal);
</script>

<div class="setup" onchange={() => (form.refusal = null)}>
  <div class="fields">
    <div role="radiogroup" aria-label="Question">
      {#each form.script ? SCRIPT_STUDIES : STUDIES as { kind, title, about, icon } (kind)}
        <label class={{ chosen: kind === form.kind }}>
          <input type="radio" name={id} value={kind} aria-label={title} bind:group={form.kind} />
          <Icon name={icon} size={20} />
          <strong>{title}</strong>
          {#if kind === form.kind}<small>{about}</small>{/if}
        </label>
      {/each}
    </div>
    {#if lobby && plan}
      {#if form.kind === 'compare'}<Rival {form} {lobby} />{/if}
      {#if form.kind === 'without' && form.script}
        <Select
          label="Character"
          options={form.script.script.members.map(({ character: { id, name } }) => ({
            value: id,
            label: name,
          }))}
          bind:value={form.without}
        />
      {/if}
      <Seats {form} {lobby} {plan} />
      {#if form.kind === 'sweep'}
        <Select
          label="Vary the number of"
          options={lobby.cast.map(({ character }) => ({ value: character.id, label: character.name }))}
          bind:value={form.sweep.character}
        />
        <div class="lab-pair">
          <NumberField label="Fewest" min={0} max={20} bind:value={form.sweep.from} />
          <NumberField label="Most" min={0} max={20} bind:value={form.sweep.to} />
        </div>
      {:else if form.kind === 'fair'}
        <Wishes {form} {lobby} />
        <NumberField label="The larger side should win (%)" min={5} max={95} step={5} bind:value={form.aim} />
      {/if}
      <Method {form} {lobby} {plan} />
    {/if}
  </div>
  <footer>
    {#if problem}<p role="alert"><Prose text={problem} /></p>{/if}
    <!-- One button for both, so that it keeps the focus. -->
    <Button
      variant={lab.running ? 'plain' : 'primary'}
      icon={lab.running ? 'ui:x' : 'ui:play'}
      busy={form.starting || lab.stopping}
      disabled={!lab.running && !form.canRun}
      onclick={() => attempt(() => (lab.running ? lab.stop() : form.run()))}
    >
      {lab.running ? 'Stop and keep the count' : 'Run'}
    </Button>
  </footer>
</div>

<style>
  .setup {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .fields {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow-y: auto;
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 10px;
    padding: 5px var(--space-2);
    border-radius: var(--radius-s);
    color: var(--text-muted);
  }

  label:hover {
    background: var(--hover);
    color: var(--text);
  }

  label.chosen {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent-strong);
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  strong {
    font-weight: 560;
  }

  small {
    grid-column: 2;
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  footer {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border-top: 1px solid var(--border);
  }

  p {
    max-height: 120px;
    overflow-y: auto;
    color: var(--bad);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
