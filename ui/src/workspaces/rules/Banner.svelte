<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Icon } from '$lib/components';

  let {
    icon,
    text,
    urgent = false,
    children,
  }: { icon: string; text: string; urgent?: boolean; children?: Snippet } = $props();
</script>

<div class={['banner', { urgent }]} role={urgent ? 'alert' : undefined}>
  <p><Icon name={icon} size={15} /><span>{text}</span></p>
  <div class="actions">{@render children?.()}</div>
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: 6px var(--space-3);
    border-bottom: 1px solid var(--border);
    background: var(--surface-sunken);
    color: var(--text-muted);
    font-size: var(--text-s);
  }
  .urgent {
    background: var(--warn-soft);
    color: var(--text);
  }
  p {
    display: grid;
    flex: 1 1 180px;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-2);
    margin: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
