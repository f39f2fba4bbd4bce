<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    tone?: 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info';
    icon?: string;
    title?: string;
    children: Snippet;
  }

  const { tone = 'neutral', icon, title, children }: Props = $props();
</script>

<span
  {title}
  style:color={tone === 'neutral' ? undefined : `var(--${tone})`}
  style:background={tone === 'neutral' ? undefined : `var(--${tone}-soft)`}
>
  {#if icon}<Icon name={icon} size={13} />{/if}
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    padding: 2px 8px;
    border-radius: 99px;
    background: var(--hover);
    color: var(--text-muted);
    font: 580 var(--text-xs) / 1.45 var(--font-text);
    white-space: nowrap;
  }
</style>
