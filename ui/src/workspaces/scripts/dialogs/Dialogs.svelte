<script lang="ts">
  import { desk } from '../desk.svelte';
  import CharacterForm from '../form/CharacterForm.svelte';
  import DataDialog from './DataDialog.svelte';
  import DetailsDialog from './DetailsDialog.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import ImagesDialog from './ImagesDialog.svelte';
  import JinxDialog from './JinxDialog.svelte';
  import LinksDialog from './LinksDialog.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import PrintDialog from './PrintDialog.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import VersionsDialog from './VersionsDialog.svelte';

  const view = $derived(desk.view);
</script>

<!-- A list of one, so that a dialog that is closing can still read what it was opened with. -->
{#each desk.dialog ? [desk.dialog] : [] as dialog (dialog)}
  {#if dialog.kind === 'paste'}<PasteDialog />
  {:else if dialog.kind === 'data'}<DataDialog />
  {:else if dialog.kind === 'character'}<CharacterForm
      character={dialog.character}
      inLibrary={dialog.inLibrary}
    />
  {:else if view}
    {#if dialog.kind === 'details'}<DetailsDialog {view} />
    {:else if dialog.kind === 'export'}<ExportDialog {view} />
    {:else if dialog.kind === 'print'}<PrintDialog {view} />
    {:else if dialog.kind === 'versions'}<VersionsDialog {view} />
    {:else if dialog.kind === 'images'}<ImagesDialog {view} />
    {:else if dialog.kind === 'links'}<LinksDialog {view} ids={dialog.ids} />
    {:else if dialog.kind === 'rules'}<RulesDialog
        {view}
        character={dialog.character}
        nameInRules={dialog.nameInRules}
        rules={dialog.rules}
      />
    {:else if dialog.kind === 'jinx'}<JinxDialog {view} pair={dialog.pair} />{/if}
  {/if}
{/each}
