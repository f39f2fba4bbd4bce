<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    icon: string;
    title: string;
    /** What to do next. */
    children?: Snippet;
  }

  const { icon, title, children }: Props = $props();
</script>

<div class="empty">
  <div class="glow"><Icon name={icon} size={56} /></div>
  <h2>{title}</h2>
  <div class="advice">{@render children?.()}</div>
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-5);
    text-align: center;
  }

  .glow {
    padding: var(--space-5);
    background: radial-gradient(closest-side, var(--accent-soft), transparent);
    color: var(--accent);
  }

  .advice {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-3);
    max-width: 46ch;
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
</style>
