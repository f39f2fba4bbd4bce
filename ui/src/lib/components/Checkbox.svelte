<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    checked: boolean;
    hideLabel?: boolean;
    hint?: string;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, checked = $bindable(), hideLabel, hint, disabled, onchange }: Props = $props();
  const id = $props.id();

  function set(next: boolean): void {
    checked = next;
    onchange?.(next);
  }
</script>

<div class={['checkbox', { disabled }]}>
  <input
    {id}
    type="checkbox"
    {disabled}
    aria-describedby={hint && `${id}-hint`}
    bind:checked={() => checked, set}
  />
  <span class="tick"><Icon name="ui:check" size={14} /></span>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  {#if hint}<p id="{id}-hint">{hint}</p>{/if}
</div>

<style>
  .checkbox {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: var(--space-2);
  }

  .disabled {
    opacity: 0.55;
  }

  input {
    width: 18px;
    height: 18px;
    margin-top: 1px;
    border: 1px solid var(--text-faint);
    border-radius: 5px;
    background: var(--surface-sunken);
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }

  .tick {
    position: absolute;
    top: 3px;
    left: 2px;
    display: none;
    color: var(--on-accent);
    pointer-events: none;
  }

  input:checked + .tick {
    display: flex;
  }

  p {
    grid-column: 2;
    color: var(--text-faint);
    font-size: var(--text-s);
  }
</style>
