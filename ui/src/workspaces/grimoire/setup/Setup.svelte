<!-- Before a script's game: who sits where, and what is in the bag. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GrimoireCast, GrimoireDraft } from '$api/generated';
  import { commands } from '$app/commands.svelte';
  import { Button, Icon, Segmented } from '$lib/components';
  import { hosting } from '../../hosting/hosting.svelte';
  import { table } from '../../table/table.svelte';
  import { storyteller } from '../storyteller.svelte';
  import Bag from './Bag.svelte';
  import { Drafting } from './drafting.svelte';
  import Seats from './Seats.svelte';

  const { cast, draft }: { cast: GrimoireCast; draft: GrimoireDraft } = $props();
  const TELLERS = [
    { value: 'person', label: 'I tell the story' },
    { value: 'close', label: 'An NPC, for a close game' },
    { value: 'random', label: 'An NPC, at random' },
  ] as const;

  const drafting = untrack(() => new Drafting(cast, draft));
  const { bag } = $derived(drafting);

  $effect(() =>
    commands.register([
      {
        id: 'grimoire.deal',
        title: 'Deal',
        shortcut: 'Mod+Enter',
        workspace: 'table',
        enabled: () => bag?.problem === null,
        run: () => drafting.deal(),
      },
    ]),
  );

  async function dealAndHost(): Promise<void> {
    if (!(await drafting.deal())) return;
    // Nobody moves before the players have their seats.
    await table.send({ kind: 'set_paused', paused: true });
    hosting.dialogOpen = true;
  }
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
    {#if cast.automated}
      <span class="muted truncate">The rules resolve the abilities</span>
      <div class="teller">
        <Segmented
          label="Storyteller"
          hideLabel
          options={TELLERS}
          value={drafting.teller}
          onchange={drafting.setTeller}
        />
      </div>
    {:else}
      <span class="muted">You are the storyteller</span>
    {/if}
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
        icon="ui:smartphone"
        disabled={bag.problem !== null || drafting.draft.seats.every(({ bot }) => bot)}
        onclick={dealAndHost}
      >
        Host for phones…
      </Button>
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
    grid-template: auto minmax(0, 1fr) auto / 440px minmax(0, 1fr);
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
    grid-template-columns: minmax(0, 1fr) auto auto;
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
  .teller {
    flex: none;
    margin-left: auto;
  }
  .problem {
    color: var(--text);
  }
</style>
