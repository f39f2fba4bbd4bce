<script lang="ts">
  import { api } from '$api';
  import type { ModeCard } from '$api/generated';
  import { factsOf, lookOf, pathOf } from '$app/mode/card';
  import { exportMode, exportRulebook } from '$app/mode/exports';
  import { copyMode, findMode, openMode, playMode, showRules } from '$app/mode/opening';
  import { Button, Menu } from '$lib/components';
  import CardShell from './CardShell.svelte';

  const { card, onforgotten }: { card: ModeCard; onforgotten?: () => void } = $props();

  const CAST_SHOWN = 4;

  const { name, origin } = $derived(card);
  const path = $derived(pathOf(origin));
  const verb = $derived(origin.kind === 'folder' ? 'Edit' : 'Read');
  const items = $derived([
    { title: 'Make my own copy…', icon: 'ui:copy', run: () => copyMode(card) },
    { title: 'Export as a package…', icon: 'ui:package', run: () => exportMode(origin) },
    ...(card.is_world
      ? []
      : [{ title: 'Export the rulebook…', icon: 'ui:book-open', run: () => exportRulebook(origin) }]),
    ...(onforgotten ? [{ title: 'Remove from this list', icon: 'ui:x', run: forget }] : []),
  ]);

  async function forget(): Promise<void> {
    await api.modes.forget(origin);
    onforgotten?.();
  }

  const find = (): Promise<void> => findMode(origin);
</script>

{#if card.missing}
  <CardShell
    {name}
    action="Find {name}"
    facts="Moved, deleted or unreadable"
    about={path ?? ''}
    icon="cobweb"
    colour="#55504c"
    cast={[]}
    onclick={find}
  >
    <Button size="small" icon="ui:folder-open" onclick={find}>Find it…</Button>
    <Button variant="ghost" size="small" aria-label="Remove {name}" onclick={forget}>Remove</Button>
  </CardShell>
{:else}
  <CardShell
    {name}
    action="Play {name}"
    facts={card.is_world ? 'A world of NPCs' : factsOf(card)}
    about={card.about ?? ''}
    {path}
    invitation="Play"
    icon={card.look.icon}
    colour={card.look.colour}
    cast={card.characters.slice(0, CAST_SHOWN).map((term) => ({ name: term.name, ...lookOf(term.look) }))}
    onclick={() => playMode(origin, 'quick-game')}
  >
    {#if !card.is_world}<Button
        size="small"
        icon="ui:users"
        aria-label="Set up {name}"
        onclick={() => playMode(origin, 'set-up')}
      >
        Set up
      </Button>{/if}
    <Button
      variant="ghost"
      size="small"
      icon={verb === 'Edit' ? 'ui:pencil' : 'ui:file-code'}
      aria-label="{verb} {name}"
      onclick={async () => showRules(await openMode(origin))}
    >
      {verb}
    </Button>
    <Menu label="More for {name}" size="small" {items} />
  </CardShell>
{/if}
