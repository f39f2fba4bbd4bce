<!-- Before a script's game: who sits where, and what is in the bag. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GrimoireCast } from '$api/generated';
  import { Button, Icon } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';
  import Bag from './Bag.svelte';
  import { Drafting } from './drafting.svelte';
  import Seats from './Seats.svelte';

  const { cast, names }: { cast: GrimoireCast; names: string[] | null } = $props();
  const drafting = untrack(() => new Drafting(cast, names));
  const { bag } = $derived(drafting);
</script>

<div class="setup">
  <header class="g-row">
    <Button
      variant="ghost"
      icon="ui:arrow-left"
      label="Cancel the set-up"
      onclick={() => (storyteller.preparing = null)}
    />
    <h2 class="truncate" dir="auto">{cast.title}</h2>
    <span class="muted">You are the storyteller</span>
  </header>
  <Seats {drafting} {cast} />
  {#if bag}
    <Bag {drafting} {bag} {cast} />
    <footer>
      <ul class="g-list" aria-live="polite">
        {#each [...(bag.problem ? [bag.problem] : []), ...bag.warnings] as text (text)}
          <li class={{ problem: text === bag.problem }}>
            <Icon name={text === bag.problem ? 'ui:info' : 'ui:triangle-alert'} size={15} />{text}
          </li>
        {/each}
      </ul>
      <Button
        variant="primary"
        size="large"
        icon="ui:dices"
        disabled={bag.problem !== null}
        onclick={drafting.deal}
      >
        Deal
      </Button>
    </footer>
  {/if}
</div>

<style>
  .setup {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 370px minmax(0, 1fr);
    height: 100%;
  }
  header,
  footer {
    grid-column: 1 / -1;
    padding: var(--space-2) var(--space-3);
    background: var(--surface);
  }
  header {
    flex-wrap: nowrap;
    border-bottom: 1px solid var(--border);
  }
  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-4);
    border-top: 1px solid var(--border);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--warn);
    font-size: var(--text-s);
  }
  .problem {
    color: var(--text);
  }
</style>
