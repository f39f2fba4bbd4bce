<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { Badge, Button, Icon } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { newVariant } from '../actions';
  import { desk, OWN } from '../desk.svelte';
  import Face from '../parts/Face.svelte';
  import { TEAMS } from '../words';
  import type { Entry } from './library';

  interface Props extends HTMLButtonAttributes {
    entry: Entry;
    chosen: boolean;
    jinxedWith: string[] | undefined;
  }

  const { entry, chosen, jinxedWith, tabindex, ...handlers }: Props = $props();
  const { character, own } = $derived(entry);
</script>

<li class={{ chosen }}>
  <button
    type="button"
    aria-pressed={chosen}
    title="{character.team ? TEAMS[character.team].name : character.inventedTeam}. {character.ability}"
    {tabindex}
    {...handlers}
  >
    <Face script={OWN} {character} size={34} />
    <span class="words">
      <span class="line">
        <strong dir="auto">{character.name}</strong>
        {#if own}<Badge tone="accent">Mine</Badge>{/if}
        {#if entry.hasRules}<Badge tone="good" title="Its ability can be automated">Rules</Badge>{/if}
        {#if jinxedWith && !chosen}<Badge tone="info" title="Has a jinx with {jinxedWith.join(', ')}">
            Jinx
          </Badge>{/if}
        {#if chosen}<span class="tick"><Icon name="ui:check" size={15} /></span>{/if}
      </span>
      <span class="ability" dir="auto">{character.ability}</span>
    </span>
  </button>
  <span class="tool">
    <Button
      size="small"
      {tabindex}
      icon={own ? 'ui:pencil' : 'ui:copy'}
      label={own ? `Edit my ${character.name}` : `Start a new character from ${character.name}`}
      onclick={() =>
        own
          ? (desk.dialog = { kind: 'character', character, inLibrary: true })
          : attempt(() => newVariant(character))}
    />
  </span>
</li>

<style>
  li {
    position: relative;
    margin-bottom: 1px;
    border-radius: var(--radius-s);
  }

  li:hover {
    background: var(--hover);
  }

  li.chosen {
    background: var(--accent-soft);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 5px 6px;
    border-radius: inherit;
    outline-offset: -2px;
    text-align: start;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .line {
    flex-wrap: wrap;
    display: flex;
    align-items: center;
    gap: 6px;
  }

  strong {
    font-size: var(--text-s);
    font-weight: 600;
  }

  .tick {
    color: var(--accent);
    line-height: 0;
  }

  .ability {
    display: -webkit-box;
    overflow: hidden;
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 1.3;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .tool {
    position: absolute;
    top: 2px;
    right: 2px;
    opacity: 0;
  }

  li:is(:hover, :has(:global(:focus-visible))) .tool {
    opacity: 1;
  }
</style>
