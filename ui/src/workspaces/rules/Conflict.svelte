<script lang="ts">
  import { Button, Dialog } from '$lib/components';
  import { attempt, toast } from '$lib/toasts.svelte';
  import Banner from './Banner.svelte';
  import CodeView from './code/CodeView.svelte';
  import type { DiskText, Document } from './document.svelte';
  import type { Documents } from './documents.svelte';
  import { nameOf } from './paths';

  let { documents, document, disk }: { documents: Documents; document: Document; disk: DiskText } = $props();

  let comparing = $state(false);
  const name = $derived(nameOf(document.path));

  async function keepMine(): Promise<void> {
    const [saved, theirs] = [document, disk];
    comparing = false;
    if (!(await attempt(() => documents.save(saved, { disk: theirs }))) || theirs === null) return;
    toast(`Saved your version of ${nameOf(saved.path)}.`, { undo: () => saved.replaceText(theirs) });
  }

  function takeTheirs(): void {
    const [replaced, mine, exists] = [document, document.text, disk !== null];
    comparing = false;
    documents.useDiskVersion(replaced);
    if (exists)
      toast(`Took the version of ${nameOf(replaced.path)} on disk.`, {
        undo: () => replaced.replaceText(mine),
      });
  }
</script>

{#snippet choices()}
  <Button size="small" onclick={takeTheirs}>
    {disk === null ? 'Discard my version' : 'Use the version on disk'}
  </Button>
  <Button size="small" variant="primary" onclick={keepMine}>Keep my version</Button>
{/snippet}

<Banner
  urgent
  icon="ui:triangle-alert"
  text="{name} was {disk === null ? 'deleted' : 'changed'} outside the editor while you had unsaved changes."
>
  {#if disk !== null}<Button size="small" onclick={() => (comparing = true)}>Compare</Button>{/if}
  {@render choices()}
</Banner>

<Dialog bind:open={comparing} title="Two versions of {name}" width={820} actions={choices}>
  <p class="muted">Lines marked red are only on disk. Lines marked green are only in your version.</p>
  <div class="comparison">
    <CodeView path={document.path} label="Differences" text={document.text} original={disk ?? ''} />
  </div>
</Dialog>

<style>
  .comparison {
    height: 50vh;
    margin-top: var(--space-3);
  }
</style>
