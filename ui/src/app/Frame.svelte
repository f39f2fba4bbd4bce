<script lang="ts">
  import { getCurrentWindow } from '@tauri-apps/api/window';
  import { onMount } from 'svelte';
  import { api } from '$api';
  import { openQuestion } from '$lib/ask.svelte';
  import Question from '$lib/components/Question.svelte';
  import Toasts from '$lib/components/Toasts.svelte';
  import { toast } from '$lib/toasts.svelte';
  import { WORKSPACES } from '../workspaces';
  import TurnedScreen from '../workspaces/room/TurnedScreen.svelte';
  import About from './About.svelte';
  import { app } from './app.svelte';
  import { offeredPackages, takeArrivals } from './arrivals.svelte';
  import { commands, isDialogOpen, runShortcut } from './commands.svelte';
  import DropHint from './DropHint.svelte';
  import { FRAME_COMMANDS } from './frame-commands';
  import Licences from './Licences.svelte';
  import { MODE_COMMANDS } from './mode/commands';
  import ExportDialog from './mode/ExportDialog.svelte';
  import ImportDialog from './mode/ImportDialog.svelte';
  import { followMode, reopenLastMode } from './mode/opening';
  import { overlay } from './overlay.svelte';
  import Palette from './Palette.svelte';
  import Rail from './Rail.svelte';
  import Report from './Report.svelte';
  import { isBrowserKey } from './shortcuts';
  import ShortcutSheet from './ShortcutSheet.svelte';
  import { applyTheme } from './theme.svelte';
  import TopBar from './TopBar.svelte';
  import WorkspaceSlot from './WorkspaceSlot.svelte';

  /** The last mode, and the files that the studio was started with, may still change what is shown. */
  let starting = $state(true);
  const question = $derived(openQuestion());
  const title = $derived(app.mode ? `${app.mode.name} – Duskwright` : 'Duskwright');

  $effect.pre(applyTheme);
  $effect(() => commands.register([...MODE_COMMANDS, ...FRAME_COMMANDS]));
  $effect(followMode);
  $effect(() => void getCurrentWindow().setTitle(title));
  $effect(() => api.shell.onArrived(takeArrivals));
  onMount(async () => {
    await reopenLastMode();
    await takeArrivals().finally(() => (starting = false));
  });
  $effect(() =>
    api.shell.onMenu((id) => {
      if (!isDialogOpen() && !commands.run(id)) toast('Open a mode first: pick one at Home.');
    }),
  );

  function onkeydown(event: KeyboardEvent): void {
    runShortcut(event);
    if (isBrowserKey(event)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <Rail />
  <TopBar />
  <main aria-busy={starting}>
    {#each WORKSPACES as workspace (workspace.id)}<WorkspaceSlot {workspace} />{/each}
  </main>
</div>

{#if overlay.open === 'palette'}
  <Palette />
{:else if overlay.open === 'shortcuts'}
  <ShortcutSheet />
{:else if overlay.open === 'about'}
  <About />
{:else if overlay.open === 'licences'}
  <Licences />
{:else if overlay.open === 'report'}
  <Report />
{:else if overlay.open === 'export'}
  <ExportDialog />
{/if}
{#each offeredPackages.slice(0, 1) as offer (offer)}
  <ImportDialog {...offer} ondone={() => offeredPackages.shift()} />
{/each}
<TurnedScreen />
<DropHint />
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
    background: var(--bg);
  }
</style>
