<script lang="ts">
  import { api } from '$api';
  import type { ModeCard } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { chooseImport } from '$app/arrivals.svelte';
  import { commands } from '$app/commands.svelte';
  import { keyOf } from '$app/mode/card';
  import { newMode, openFolder } from '$app/mode/opening';
  import { sessions } from '$app/sessions.svelte';
  import { Button } from '$lib/components';
  import { bundled } from './bundled.svelte';
  import CardShell from './CardShell.svelte';
  import ModeTile from './ModeTile.svelte';
  import { commandsFor } from './palette';
  import Sessions from './Sessions.svelte';
  import TroubleBrewing from './TroubleBrewing.svelte';

  const OWN_SHOWN = 6;

  let own = $state.raw<ModeCard[]>([]);
  let showsAll = $state(false);

  async function readOwn(): Promise<void> {
    // The list of sessions says why, if the database fails.
    const recent = await api.modes.recent().catch(() => []);
    own = recent.filter(({ origin }) => origin.kind !== 'bundled');
  }

  $effect(() => commands.register(commandsFor([...own, ...bundled.cards], sessions.all)));

  $effect(() => {
    void app.mode?.revision;
    if (app.workspace === 'home') void readOwn();
  });
</script>

<div class="home">
  <div class="modes">
    <header>
      <div>
        <h2>Who is lying tonight?</h2>
        <p class="muted">Click a game to play it against NPCs, or write one of your own.</p>
      </div>
      <div class="start">
        <Button variant="primary" icon="ui:plus" onclick={newMode}>New mode</Button>
        <Button icon="ui:folder-open" onclick={openFolder}>Open folder</Button>
        <Button icon="ui:download" title="A package, a script or a session" onclick={chooseImport}>
          Import
        </Button>
      </div>
    </header>

    {#if own.length > 0}
      <section aria-label="Your modes">
        <h2 class="eyebrow">Your modes</h2>
        <ul>
          {#each showsAll ? own : own.slice(0, OWN_SHOWN) as card (keyOf(card.origin))}
            <ModeTile {card} onforgotten={readOwn} />
          {/each}
        </ul>
        {#if own.length > OWN_SHOWN && !showsAll}
          <Button variant="ghost" onclick={() => (showsAll = true)}>Show all {own.length}</Button>
        {/if}
      </section>
    {/if}

    {#if bundled.cards.length > 0}
      <section aria-label="Bundled modes">
        <h2 class="eyebrow">Ready to play, or to copy and change</h2>
        <ul>
          {#each bundled.cards as card (keyOf(card.origin))}<ModeTile {card} />{/each}
          <TroubleBrewing />
          <CardShell
            name="Clocktower scripts"
            action="Open the Clocktower scripts"
            facts="5–20 players · unofficial"
            about="Import, build and print scripts for Blood on the Clocktower, and run them as storyteller."
            icon="clock-tower"
            colour="#5a2f6e"
            cast={[]}
            onclick={() => app.go('scripts')}
          >
            <Button size="small" icon="ui:list" onclick={() => app.go('scripts')}>Browse</Button>
          </CardShell>
          <CardShell
            name="The village"
            action="Visit the village"
            facts="A world of NPCs"
            about="People, cows, orcs and the undead live by templates that you can read, change and write."
            icon="village"
            colour="#5c7a3a"
            cast={[]}
            onclick={() => app.send({ to: 'village', kind: 'visit' })}
          >
            <Button
              size="small"
              icon="ui:plus"
              onclick={() => app.send({ to: 'village', kind: 'new-world' })}
            >
              New world
            </Button>
          </CardShell>
        </ul>
      </section>
    {/if}
  </div>
  <Sessions modes={[...own, ...bundled.cards]} />
</div>

<style>
  .home {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 23%, 360px);
  }

  .modes {
    padding: var(--space-5);
    overflow-y: auto;
    background: radial-gradient(900px 340px at 18% -80px, var(--accent-soft), transparent) no-repeat local;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3) var(--space-5);
  }

  header h2 {
    font-size: var(--text-xxl);
  }

  .start {
    display: flex;
    gap: var(--space-2);
  }

  section {
    margin-top: var(--space-5);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(226px, 26%), 1fr));
    gap: var(--space-4);
    margin: var(--space-2) 0;
    padding: 0;
  }

  @media (min-width: 1600px) {
    ul {
      grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    }
  }
</style>
