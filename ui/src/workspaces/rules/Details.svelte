<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type { ModeDetails } from '$api/generated';
  import { Button, Dialog, TextField } from '$lib/components';
  import { toast } from '$lib/toasts.svelte';
  import { rewrite, wholeText } from './rewrite';
  import type { Workbench } from './workbench.svelte';

  const { bench, initial }: { bench: Workbench; initial: ModeDetails } = $props();

  const details = $state(untrack(() => ({ ...initial })));
  const id = $props.id();

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const files = await api.rules.writeDetails(bench.documents.buffers, details);
    const undo = await rewrite(bench, files.map(wholeText));
    bench.closeDialog();
    if (undo) toast('Saved the mode’s details.', { undo });
  }
</script>

<Dialog open title="The mode’s details" onclose={bench.closeDialog}>
  <form {id} onsubmit={save}>
    <TextField label="Name" required bind:value={details.name} />
    <TextField label="Version" placeholder="1.0.0" bind:value={details.version} />
    <TextField label="Author" bind:value={details.author} />
    <TextField
      label="Licence"
      hint="What others may do with it, such as CC-BY-4.0."
      bind:value={details.licence}
    />
  </form>
  {#snippet actions()}
    <Button onclick={bench.closeDialog}>Cancel</Button>
    <Button variant="primary" type="submit" form={id}>Save the details</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
</style>
