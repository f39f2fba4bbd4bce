<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import Spinner from './Spinner.svelte';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'plain' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: string;
    /** The accessible name and tooltip, for a button without text. */
    label?: string;
    pressed?: boolean;
    busy?: boolean;
  }

  const {
    variant = 'plain',
    size = 'medium',
    icon,
    label,
    pressed,
    busy = false,
    disabled,
    class: extra,
    children,
    ...rest
  }: Props = $props();
  const iconSize = $derived({ small: 14, medium: 16, large: 18 }[size]);
</script>

<button
  type="button"
  class={['button', variant, size, !children && 'square', extra]}
  aria-label={label}
  title={label}
  aria-pressed={pressed}
  disabled={disabled || busy}
  {...rest}
>
  {#if busy}<Spinner size={iconSize} />{:else if icon}<Icon name={icon} size={iconSize} />{/if}
  {@render children?.()}
</button>

<style>
  .button {
    --height: 34px;

    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 7px;
    height: var(--height);
    padding: 0 14px;
    border: 1px solid transparent;
    border-radius: var(--radius-s);
    font-weight: 520;
    white-space: nowrap;
    transition:
      background-color var(--quick),
      border-color var(--quick);
  }

  .small {
    --height: 28px;

    gap: 5px;
    padding: 0 10px;
    font-size: var(--text-s);
  }

  .large {
    --height: 42px;

    padding: 0 20px;
    border-radius: var(--radius-m);
    font-size: 15px;
  }

  .square {
    width: var(--height);
    padding: 0;
  }

  .plain {
    border-color: var(--border-strong);
    background: var(--surface-raised);
  }

  .plain:hover:enabled {
    border-color: var(--accent);
  }

  .primary {
    background: var(--accent);
    box-shadow: inset 0 1px rgb(255 255 255 / 22%);
    color: var(--on-accent);
    font-weight: 620;
  }

  .primary:hover:enabled {
    background: var(--accent-strong);
  }

  .ghost {
    color: var(--text-muted);
  }

  .ghost:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }

  .danger {
    border-color: color-mix(in srgb, var(--bad) 50%, transparent);
    background: var(--bad-soft);
    color: var(--bad);
  }

  .danger:hover:enabled {
    border-color: var(--bad);
  }

  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent-strong);
  }

  .button:disabled {
    opacity: 0.5;
  }
</style>
