<script lang="ts">
  import type { ScriptView } from '$api/generated';
  import { commands } from '$app/commands.svelte';
  import { Badge, Button, Menu } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { deleteScript, duplicate, keepAllInLibrary, newCharacter, opener } from '../actions';
  import { desk } from '../desk.svelte';
  import { imageOf } from '../images.svelte';
  import { homebrewOf, unlinkedOf } from '../members';
  import { AUTOMATED_WAYS, openInLab, setUp } from '../playing';
  import { DEALT_TEAMS, makeUp } from '../words';

  const { view }: { view: ScriptView } = $props();

  const details = $derived(view.script.details);
  const logo = $derived(imageOf(view.id, details.logo));
  const counts = $derived(
    DEALT_TEAMS.map((team) => view.script.members.filter(({ character }) => character.team === team).length),
  );
  const isScript = $derived(view.kind !== 'library');
  const items = $derived([
    { title: 'Make a copy', icon: 'ui:copy', run: () => duplicate(view.id) },
    {
      title: 'Load images from the web…',
      icon: 'ui:image',
      disabled: view.missingImages.web.length === 0,
      run: opener('images'),
    },
    {
      title: 'Link to official characters…',
      icon: 'ui:link',
      disabled: unlinkedOf(view).length === 0,
      run: () => (desk.dialog = { kind: 'links', ids: unlinkedOf(view) }),
    },
    {
      title: 'Add its characters to my library…',
      icon: 'ui:folder-plus',
      disabled: !isScript || homebrewOf(view).length === 0,
      run: () => keepAllInLibrary(view),
    },
    { title: 'Official wording…', icon: 'ui:book-open', run: opener('data') },
    {
      title: 'Delete the script',
      icon: 'ui:trash',
      danger: true,
      disabled: view.kind !== 'script',
      run: () => deleteScript(view.id, view.title),
    },
  ]);
</script>

<header>
  <Button variant="ghost" icon="ui:arrow-left" label="All scripts" onclick={() => desk.show()} />
  {#if logo}<img src={logo} alt="" />{/if}
  <div class="title">
    <h2 class="truncate" dir="auto" title={view.title}>{view.title}</h2>
    <p class="muted truncate">
      {makeUp(counts)}{#if details.author}&ensp;·&ensp;by <bdi>{details.author}</bdi>{/if}
    </p>
  </div>
  {#if view.kind === 'base'}<span class="base">
      <Badge title="Changing it makes a copy of your own">Base script</Badge>
    </span>{/if}
  {#if isScript}<Button
      variant="ghost"
      icon="ui:pencil"
      label="Name and house rules"
      onclick={opener('details')}
    />{/if}
  <div class="tools">
    <Button
      variant="ghost"
      icon="ui:undo-2"
      label="Undo"
      disabled={!view.canUndo}
      onclick={() => commands.run('scripts.undo')}
    />
    <Button
      variant="ghost"
      icon="ui:redo-2"
      label="Redo"
      disabled={!view.canRedo}
      onclick={() => commands.run('scripts.redo')}
    />
    <Button variant="ghost" icon="ui:git-compare" label="Versions" onclick={opener('versions')} />
    <Button variant="ghost" icon="ui:printer" label="Print" onclick={opener('print')} />
    <Button icon="ui:upload" onclick={opener('export')}>Export</Button>
    <Button icon="ui:user-plus" onclick={() => newCharacter()}>New character</Button>
    {#if isScript}
      <Button
        icon="ui:flask-conical"
        aria-label="Open in the Lab"
        onclick={() => attempt(() => openInLab(view.id))}
      >
        Lab
      </Button>
      <Button
        icon="ui:book-open"
        title="As storyteller, resolving every ability by hand"
        onclick={() => setUp(view.id, 'by-hand')}
      >
        Run
      </Button>
      <Menu
        label="Play automated"
        variant="primary"
        icon="ui:play"
        items={AUTOMATED_WAYS.map(({ way, ...item }) => ({ ...item, run: () => setUp(view.id, way) }))}
      >
        Play
      </Menu>
    {/if}
    <Menu label="More for the script" {items} />
  </div>
</header>

<style>
  header,
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  header {
    height: 60px;
    padding: 0 var(--space-3) 0 var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  img {
    max-width: 80px;
    max-height: 44px;
  }

  .title {
    min-width: 0;
  }

  h2 {
    line-height: 1.3;
  }

  p {
    font-size: var(--text-xs);
  }

  .tools {
    flex: none;
    gap: var(--space-1);
    margin-left: auto;
  }
  @media (width < 1200px) {
    .base {
      display: none;
    }
  }
</style>
