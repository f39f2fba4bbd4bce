<script lang="ts">
  import { api } from '$api';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { scriptOf } from '$app/mode/card';
  import { Button, Empty, Menu } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import Banner from './Banner.svelte';
  import CodeEditor from './code/CodeEditor.svelte';
  import Conflict from './Conflict.svelte';
  import { watchPersonality } from './file-actions';
  import FileTabs from './FileTabs.svelte';
  import { layout } from './layout.svelte';
  import { kindOf } from './paths';
  import Unrun from './Unrun.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  const IN_MENU = [
    'help',
    'definition',
    'references',
    'rename',
    'format',
    'next-problem',
    'search',
    'save-all',
    'details',
  ];

  const documents = $derived(bench.documents);
  const active = $derived(documents.active);
  const script = $derived(scriptOf(app.mode?.origin));
  const character = $derived(bench.review?.form.characters.find(({ file }) => file === active?.path));
  const menu = $derived(
    commands
      .all()
      .filter(({ id }) => IN_MENU.includes(id.replace(/^rules\./, '')))
      .map(({ id, title, enabled }) => ({
        title,
        disabled: enabled?.() === false,
        run: () => commands.run(id),
      })),
  );
</script>

<div class="editor-pane">
  <div class="bar">
    <Button
      variant="ghost"
      size="small"
      icon="ui:panel-left"
      label={layout.showsLeft.value ? 'Hide the files' : 'Show the files'}
      onclick={() => (layout.showsLeft.value = !layout.showsLeft.value)}
    />
    <FileTabs {bench} />
    {#if active?.unsaved}
      <Button size="small" variant="primary" icon="ui:save" onclick={() => commands.run('rules.save')}>
        Save
      </Button>
    {/if}
    <Menu label="Editor actions" size="small" items={menu} />
    <Button
      variant="ghost"
      size="small"
      icon="ui:panel-right"
      label={layout.showsBeside.value ? 'Hide the side pane' : 'Show the side pane'}
      onclick={() => (layout.showsBeside.value = !layout.showsBeside.value)}
    />
  </div>

  {#if active?.conflict}
    <Conflict {documents} document={active} disk={active.conflict.disk} />
  {:else if script !== undefined}
    <Banner icon="ui:lock" text="These rules follow the script.">
      <Button size="small" onclick={() => app.send({ to: 'scripts', kind: 'open', script })}>
        Edit the script
      </Button>
      <Button size="small" onclick={() => commands.run('mode.copy')}>Make my own copy</Button>
    </Banner>
  {:else if !documents.tree.editable}
    <Banner icon="ui:lock" text="This mode is read-only.">
      <Button size="small" onclick={() => commands.run('mode.copy')}>Make my own copy</Button>
    </Banner>
  {:else if active && !active.editable}
    <Banner
      icon="ui:lock"
      text="A library’s file. To change a part of it, declare that name in your own rules."
    />
  {:else if character}
    <Banner icon="ui:wand-sparkles" text="The form can change this until you edit it here.">
      <Button size="small" onclick={() => bench.openForm(character)}>Open in the form</Button>
    </Banner>
  {:else if bench.personalities.length > 0}
    <Banner icon="ui:bot" text="Any bot can play as this. A save takes effect in the running game.">
      {#each bench.personalities as personality, index (index)}
        <Button
          size="small"
          icon="ui:play"
          onclick={() => attempt(() => watchPersonality(bench, personality))}
        >
          Watch {personality} play
        </Button>
      {/each}
    </Banner>
  {:else if active?.path === 'mode.toml'}
    <Banner icon="ui:info" text="The mode’s manifest.">
      <Button size="small" onclick={() => bench.openDetails()}>Edit the details</Button>
      <Button size="small" onclick={() => bench.openLineups()}>Edit the line-ups</Button>
    </Banner>
  {/if}
  {#if active}<Unrun {bench} document={active} />{/if}

  {#if !active}
    <Empty icon="scroll-unfurled" title="No file is open">
      <p>Choose one among the files on the left.</p>
    </Empty>
  {:else if kindOf(active.path) === 'image'}
    <div class="picture">
      {#key documents.tree}
        {#await api.rules.image(active.path) then url}<img src={url} alt={active.path} />{/await}
      {/key}
    </div>
  {:else}
    <CodeEditor document={active} focusRequests={bench.focusRequests} />
  {/if}
</div>

<style>
  .editor-pane {
    display: flex;
    flex-direction: column;
    min-height: 0;
    background: var(--surface-sunken);
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    height: 36px;
    padding-inline: var(--space-1);
    background: var(--surface);
    box-shadow: inset 0 -1px var(--border);
  }
  .picture {
    flex: 1;
    min-height: 0;
    padding: var(--space-5);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: scale-down;
  }
</style>
