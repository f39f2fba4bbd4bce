<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Icon } from '$lib/components';

  interface Props {
    tone: 'info' | 'warn' | 'bad' | 'good';
    icon?: string;
    children: Snippet;
    /** Buttons below the text. */
    actions?: Snippet;
  }

  const ICONS = {
    info: 'ui:info',
    warn: 'ui:triangle-alert',
    bad: 'ui:circle-alert',
    good: 'ui:circle-check',
  };

  const { tone, icon, children, actions }: Props = $props();
</script>

<div class="note" role={tone === 'bad' ? 'alert' : undefined} style:background="var(--{tone}-soft)">
  <span style:color="var(--{tone})"><Icon name={icon ?? ICONS[tone]} size={16} /></span>
  <div>{@render children()}</div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .note {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  span {
    padding-top: 1px;
    line-height: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2;
    gap: var(--space-1);
  }

  .actions:has(:global(button)) {
    margin-top: 6px;
  }
</style>
