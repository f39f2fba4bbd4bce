<script lang="ts">
  import type { NightForm } from '$api/generated';
  import { Icon } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';

  const { form, onclick }: { form: NightForm; onclick: () => void } = $props();
  const icon = $derived(form.designed ? 'ui:pencil' : form.group ? 'ui:users' : 'ui:eye');
</script>

<button class="g-bare" disabled={!storyteller.can('Wake')} {onclick}>
  <Icon name={icon} size={15} /><span dir="auto">{form.name}</span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 5px var(--space-2);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-s);
    background: var(--surface);
    font-size: var(--text-s);
    text-align: left;
    overflow-wrap: anywhere;
  }
  button:hover:enabled {
    border-color: var(--accent);
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
</style>
