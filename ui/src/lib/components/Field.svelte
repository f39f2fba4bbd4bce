<script lang="ts" module>
  export interface FieldProps {
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string | null;
  }

  /** Ties a control to its label and its note. */
  interface ControlAttributes {
    id: string;
    'aria-describedby': string | undefined;
    'aria-invalid': boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prose from './Prose.svelte';

  const { label, hideLabel, hint, error, children }: FieldProps & { children: Snippet<[ControlAttributes]> } =
    $props();
  const id = $props.id();
  const note = $derived(error || hint);
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  {@render children({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': !!error })}
  {#if note}<p id="{id}-note" class={{ error }}><Prose text={note} /></p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  label {
    color: var(--text-muted);
    font-size: var(--text-s);
    font-weight: 540;
  }

  p {
    color: var(--text-faint);
    font-size: var(--text-s);
  }

  .error {
    color: var(--bad);
  }
</style>
