<script lang="ts">
  import { untrack } from 'svelte';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import type { IntentFor } from '$app/intents';
  import { Split, Tabs } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import Below from './Below.svelte';
  import Beside from './Beside.svelte';
  import CharacterForm from './character/CharacterForm.svelte';
  import { lineRange } from './code/positions';
  import { fileCommands, rulesCommands } from './commands';
  import Details from './Details.svelte';
  import EditorPane from './EditorPane.svelte';
  import { layout } from './layout.svelte';
  import Lineups from './lineups/Lineups.svelte';
  import FileTree from './panels/FileTree.svelte';
  import Outline from './panels/Outline.svelte';
  import Search from './panels/Search.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  const CHECK_DELAY_MS = 120;
  const LEFT_TABS = [
    { id: 'files', title: 'Files' },
    { id: 'outline', title: 'Outline' },
    { id: 'search', title: 'Search' },
  ] as const;

  let query = $state('');
  const showsTable = $derived(layout.beside.value === 'table');

  async function receive(intent: IntentFor<'rules'>): Promise<void> {
    if (intent.kind === 'open-line') await bench.show(intent.file, lineRange(intent.line, intent.column));
    else if (intent.kind === 'add-character') await bench.openForm();
    else if (intent.kind === 'lineup') await bench.openLineups(intent.lineup);
    else layout.below.value = intent.kind;
  }

  $effect(() => app.receive('rules', receive));
  $effect(() => untrack(() => commands.register(rulesCommands(bench))));
  $effect(() => {
    const files = fileCommands(bench);
    return untrack(() => commands.register(files));
  });

  $effect(() => {
    // Each of these is a reason to check again.
    void [bench.documents.tree, bench.documents.open.map(({ text }) => text)];
    const timer = setTimeout(() => void attempt(() => bench.check()), CHECK_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet left()}
  <div class="rules-pane">
    <Tabs label="Files and outline" tabs={LEFT_TABS} bind:selected={layout.left.value}>
      {#if layout.left.value === 'files'}<FileTree {bench} />
      {:else if layout.left.value === 'outline'}<Outline {bench} />
      {:else}<Search {bench} bind:query />{/if}
    </Tabs>
  </div>
{/snippet}

{#snippet middle()}
  <Split
    id="rules.below"
    direction="column"
    fixed="second"
    size={170}
    min={38}
    label="Resize the problems and tests"
  >
    {#snippet first()}<EditorPane {bench} />{/snippet}
    {#snippet second()}<Below {bench} />{/snippet}
  </Split>
{/snippet}

{#snippet right()}
  {#if layout.showsBeside.value}
    <Split
      id={showsTable ? 'rules.table' : 'rules.beside'}
      fixed="second"
      size={showsTable ? 420 : 290}
      min={260}
      label="Resize the side pane"
      first={middle}
    >
      {#snippet second()}<Beside {bench} />{/snippet}
    </Split>
  {:else}
    {@render middle()}
  {/if}
{/snippet}

{#if layout.showsLeft.value}
  <Split id="rules.left" size={210} min={150} label="Resize the files" first={left} second={right} />
{:else}
  {@render right()}
{/if}

{#if bench.review}
  {#if bench.dialog?.kind === 'character'}
    <CharacterForm {bench} form={bench.review.form} character={bench.dialog.character} />
  {:else if bench.dialog?.kind === 'lineups'}
    <Lineups
      {bench}
      cast={bench.review.cast}
      initial={bench.dialog.lineups}
      proposal={bench.dialog.proposal}
    />
  {:else if bench.dialog}
    <Details {bench} initial={bench.review.details} />
  {/if}
{/if}
