<!-- A number of the selected object. While it has the focus, the running world does not overwrite it. -->
<script lang="ts">
  import { village } from '../village.svelte';

  const { object, property, value }: { object: number; property: string; value: number } = $props();

  let held = $state<number>();

  async function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const typed = input.valueAsNumber;
    if (Number.isSafeInteger(typed)) await village.edit({ kind: 'set', object, property, value: typed });
    else input.value = String(value);
  }
</script>

<input
  type="number"
  aria-label={property}
  value={held ?? value}
  onfocus={() => (held = value)}
  onblur={() => (held = undefined)}
  onchange={commit}
/>

<style>
  input {
    width: 52px;
    padding: 1px var(--space-1);
    border: 1px solid var(--border);
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
    color: inherit;
    font: inherit;
    text-align: end;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
