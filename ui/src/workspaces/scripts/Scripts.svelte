<script lang="ts">
  import { api } from '$api';
  import { app } from '$app/app.svelte';
  import { commands, isDialogOpen } from '$app/commands.svelte';
  import { attempt } from '$lib/toasts.svelte';
  import { showImport } from './actions';
  import { SCRIPT_COMMANDS } from './commands';
  import { desk } from './desk.svelte';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Shelf from './Shelf.svelte';
  import Workbench from './Workbench.svelte';

  const started = attempt(() => desk.start());

  $effect(() => commands.register(SCRIPT_COMMANDS));
  $effect(() =>
    app.receive('scripts', async (intent) => {
      await started;
      desk.closeDialog();
      if (intent.kind === 'open') await desk.open(intent.script);
      else await showImport(await api.scripts.import(intent.path));
    }),
  );

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    if (app.workspace !== 'scripts' || isDialogOpen() || !/^[[{`]/.test(text)) return;
    event.preventDefault();
    void attempt(async () => showImport(await api.scripts.importText(text)));
  }
</script>

<svelte:document onpaste={paste} />

{#await started}
  <div></div>
{:then}
  {#if desk.view}<Workbench view={desk.view} />{:else}<Shelf />{/if}
  <Dialogs />
{/await}
