<script lang="ts" module>
  export interface MenuItem {
    title: string;
    icon?: string;
    danger?: boolean;
    disabled?: boolean;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { stepThrough } from '../keys';
  import { attempt } from '../toasts.svelte';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';

  interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'size'> {
    label: string;
    icon?: string;
    items: readonly MenuItem[];
    /** The button's text; without it the button is only an icon. */
    children?: Snippet;
  }

  const { label, icon = 'ui:ellipsis', items, variant = 'ghost', size, children }: Props = $props();
  const MARGIN = 6;

  let anchor = $state<HTMLElement>();

  function show(menu: HTMLElement): void {
    if (!anchor) return;
    menu.showPopover();
    const button = anchor.getBoundingClientRect();
    const fitsBelow = button.bottom + menu.offsetHeight + 2 * MARGIN < innerHeight;
    const top = fitsBelow ? button.bottom + MARGIN : button.top - menu.offsetHeight - MARGIN;
    menu.style.top = `${Math.max(MARGIN, top)}px`;
    menu.style.left = `${Math.max(MARGIN, button.right - menu.offsetWidth)}px`;
    menu.querySelector<HTMLElement>('button:enabled')?.focus();
  }

  function close(): void {
    anchor?.focus();
    anchor = undefined;
  }

  function navigate(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Tab') return close();
    const entries = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
    const focused = entries.findIndex((entry) => entry === document.activeElement);
    const next = entries[stepThrough(event.key, focused, entries.length) ?? -1];
    if (next) next.focus();
    else if (event.key === 'Escape') close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function closeIfOutside({ target }: Event): void {
    if (!(target instanceof Element) || anchor?.contains(target) || target.closest('[role=menu]')) return;
    anchor = undefined;
  }

  function choose(item: MenuItem): void {
    close();
    void attempt(item.run);
  }
</script>

<svelte:window onpointerdowncapture={closeIfOutside} onwheelcapture={closeIfOutside} />

<Button
  {variant}
  {size}
  {icon}
  {children}
  label={children ? undefined : label}
  aria-haspopup="menu"
  aria-expanded={!!anchor}
  onclick={(event) => (anchor ? close() : (anchor = event.currentTarget))}
/>
{#if anchor}
  <div role="menu" popover="manual" tabindex="-1" aria-label={label} onkeydown={navigate} {@attach show}>
    {#each items as item, index (index)}
      <button
        type="button"
        role="menuitem"
        class={{ danger: item.danger }}
        disabled={item.disabled}
        onclick={() => choose(item)}
      >
        <span>
          {#if item.icon}<Icon name={item.icon} size={16} />{/if}
        </span>
        {item.title}
      </button>
    {/each}
  </div>
{/if}

<style>
  [role='menu'] {
    inset: 0 auto auto 0;
    min-width: 190px;
    max-height: calc(100vh - 12px);
    margin: 0;
    padding: var(--space-1);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-m);
    background: var(--surface-raised);
    box-shadow: var(--shadow-2);
    color: var(--text);
    font: var(--text-m) / 1.45 var(--font-text);
  }

  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 6px var(--space-4) 6px 10px;
    border-radius: var(--radius-s);
    outline-offset: -2px;
    white-space: nowrap;
  }

  button:hover:enabled {
    background: var(--hover);
  }

  button:disabled {
    opacity: 0.5;
  }

  span {
    display: flex;
    width: 16px;
    opacity: 0.8;
  }

  .danger {
    color: var(--bad);
  }
</style>
