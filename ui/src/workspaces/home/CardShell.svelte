<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { Icon, Token } from '$lib/components';

  interface Props {
    name: string;
    /** The accessible name of a click on the card. */
    action: string;
    /** Shown while the pointer or the focus is on the card. */
    invitation?: string;
    facts: string;
    about: string;
    /** Where its files are, which tells two modes of one name apart. */
    path?: string;
    icon?: string | null;
    colour?: string | null;
    cast: readonly ComponentProps<typeof Token>[];
    onclick: () => void;
    /** The buttons at its foot. */
    children: Snippet;
  }

  const { name, action, invitation, facts, about, path, icon, colour, cast, onclick, children }: Props =
    $props();

  /** A double click would start two games. */
  const once = (event: MouseEvent): void => void (event.detail <= 1 && onclick());
</script>

<li style:--tint={colour && CSS.supports('color', colour) ? colour : undefined}>
  <div class="art" aria-hidden="true">
    <span class="emblem"><Icon name={icon ?? 'drama-masks'} size={104} /></span>
    {#if invitation}<span class="invitation"><Icon name="ui:play" size={12} />{invitation}</span>{/if}
    {#each cast as member, index (index)}<Token {...member} size={46} showName={false} />{/each}
  </div>
  <div class="words">
    <h3>
      <button type="button" class="truncate" aria-label={action} dir="auto" onclick={once}>{name}</button>
    </h3>
    <p class="facts truncate">{facts}</p>
    <p class="about" dir="auto">{about}</p>
    {#if path}<p class="facts path truncate"><bdi dir="ltr">{path}</bdi></p>{/if}
  </div>
  <div class="foot">{@render children()}</div>
</li>

<style>
  li {
    --tint: #6b4a35;

    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    transition: border-color var(--quick);
  }

  li:hover {
    border-color: var(--accent);
  }

  li:has(h3 :focus-visible) {
    outline: 2px solid var(--accent);
  }

  .art {
    position: relative;
    container-type: inline-size;
    display: flex;
    align-items: flex-end;
    height: 104px;
    padding: var(--space-3) var(--space-4);
    overflow: hidden;
    background:
      radial-gradient(90% 130% at 84% 30%, color-mix(in srgb, var(--tint) 88%, #ffb454), transparent 75%),
      color-mix(in srgb, var(--tint) 38%, #120c0e);
  }

  .art :global(.token + .token) {
    margin-left: -9px;
  }

  @container (max-width: 240px) {
    .art :global(.token + .token + .token + .token) {
      display: none;
    }
  }

  .emblem {
    position: absolute;
    top: 6px;
    right: var(--space-2);
    color: #ffe9c4;
    opacity: 0.5;
    transition: opacity var(--quick);
  }

  li:hover .emblem {
    opacity: 0.85;
  }

  .invitation {
    position: absolute;
    top: var(--space-3);
    left: var(--space-4);
    display: none;
    align-items: center;
    gap: var(--space-1);
    padding: 2px 10px;
    border-radius: var(--radius-l);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-s);
    font-weight: 600;
  }

  li:has(h3 :is(:hover, :focus-visible)) .invitation {
    display: flex;
  }

  .words {
    flex: 1;
    padding: var(--space-3) var(--space-4) 0;
  }

  button {
    display: block;
    max-width: 100%;
    outline: 0;
    font-size: 20px;
    line-height: 1.3;
  }

  /* The whole card is this button. */
  button::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .facts {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }

  /* Cut at its start, since its end says more. */
  .path {
    margin-top: var(--space-1);
    direction: rtl;
    text-align: left;
  }

  .about {
    display: -webkit-box;
    margin-top: 6px;
    overflow: hidden;
    color: var(--text-muted);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .foot {
    position: relative;
    display: flex;
    gap: 2px;
    padding: var(--space-3) var(--space-2) var(--space-3) var(--space-4);
  }

  .foot > :global(.square) {
    margin-left: auto;
  }
</style>
