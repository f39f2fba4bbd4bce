<script lang="ts">
  import { api } from '$api';
  import { openQuestion } from '$lib/ask.svelte';
  import Question from '$lib/components/Question.svelte';
  import Toasts from '$lib/components/Toasts.svelte';
  import { toast } from '$lib/toasts.svelte';
  import { WORKSPACES } from '../workspaces';
  import About from './About.svelte';
  import { commands, isDialogOpen, runShortcut } from './commands.svelte';
  import { FRAME_COMMANDS } from './frame-commands';
  import { overlay } from './overlay.svelte';
  import Palette from './Palette.svelte';
  import Rail from './Rail.svelte';
  import ShortcutSheet from './ShortcutSheet.svelte';
  import { applyTheme } from './theme.svelte';
  import TopBar from './TopBar.svelte';
  import WorkspaceSlot from './WorkspaceSlot.svelte';

  const question = $derived(openQuestion());

  $effect.pre(applyTheme);
  $effect(() => commands.register(FRAME_COMMANDS));
  $effect(() =>
    api.shell.onMenu((id) => {
      if (!isDialogOpen() && !commands.run(id)) toast('That needs an open mode without errors.');
    }),
  );
</script>

<svelte:window onkeydown={runShortcut} />

<div class="frame">
  <Rail />
  <TopBar />
  <main>
    {#each WORKSPACES as workspace (workspace.id)}<WorkspaceSlot {workspace} />{/each}
  </main>
</div>

{#if overlay.open === 'palette'}
  <Palette />
{:else if overlay.open === 'shortcuts'}
  <ShortcutSheet />
{:else if overlay.open === 'about'}
  <About />
{/if}
{#each question ? [question] : [] as open (open)}<Question question={open} />{/each}
<Toasts />

<style>
  .frame {
    display: grid;
    grid-template: 44px minmax(0, 1fr) / 68px minmax(0, 1fr);
    height: 100%;
    background: var(--surface-sunken);
  }

  main {
    position: relative;
    overflow: hidden;
    border: solid var(--border);
    border-width: 1px 0 0 1px;
    border-top-left-radius: var(--radius-m);
    background: var(--bg);
  }
</style>
