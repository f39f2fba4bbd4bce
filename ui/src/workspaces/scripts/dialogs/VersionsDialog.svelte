<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type { EarlierScript, ScriptCard, ScriptComparison, ScriptView } from '$api/generated';
  import { askText } from '$lib/ask.svelte';
  import { Button, Dialog, Select } from '$lib/components';
  import { attempt, toast } from '$lib/toasts.svelte';
  import { when } from '../../home/when';
  import { desk } from '../desk.svelte';
  import Changes from './Changes.svelte';

  const { view }: { view: ScriptView } = $props();

  let others = $state.raw<ScriptCard[]>([]);
  /** An {@link EarlierScript} as JSON, which a select can compare. */
  let chosen = $state('');
  let comparison = $state.raw<ScriptComparison>();

  const option = (against: EarlierScript, label: string): { value: string; label: string } => ({
    value: JSON.stringify(against),
    label,
  });
  const options = $derived([
    ...view.versions
      .map(({ number, label, saved }) =>
        option({ kind: 'version', number }, `${label} (${when(saved, Date.now())})`),
      )
      .reverse(),
    ...others.map(({ id, title }) => option({ kind: 'script', id }, `The script “${title}”`)),
    ...(comparison?.file ? [option({ kind: 'file' }, `The file “${comparison.file}”`)] : []),
  ]);
  const against = $derived(chosen ? (JSON.parse(chosen) as EarlierScript) : undefined);

  async function compare(value: string): Promise<void> {
    const result = await api.scripts.compare(view.id, JSON.parse(value) as EarlierScript);
    if (result) [comparison, chosen] = [result, value];
  }

  async function start(): Promise<void> {
    others = (await api.scripts.list()).filter(({ id, problem }) => id !== view.id && !problem);
    // A new version that was imported beside the old one is most likely to be compared with that.
    const namesake =
      view.versions.length < 2 && !view.canUndo && others.find(({ title }) => title === view.title);
    const first = namesake ? option({ kind: 'script', id: namesake.id }, '') : options[0];
    if (first) await compare(first.value);
  }
  void untrack(() => attempt(start));

  async function keep(): Promise<void> {
    const value = `Version ${view.versions.length + 1}`;
    const label = await askText({ title: 'Keep this version', label: 'Label', value, action: 'Keep' });
    if (label === null) return;
    const { versions } = await desk.change((id) => api.scripts.keepVersion(id, label));
    await compare(option({ kind: 'version', number: versions.length }, '').value);
  }

  async function goBack(number: number): Promise<void> {
    await desk.change((id) => api.scripts.restoreVersion(id, number));
    desk.closeDialog();
    toast('The script is as it was then. Undo brings your changes back.');
  }
</script>

<Dialog open title="Versions" width={760} onclose={desk.closeDialog}>
  <div class="choice">
    <Select
      label="What has changed since"
      {options}
      bind:value={() => chosen, (value) => attempt(() => compare(value))}
    />
    <Button icon="ui:folder-open" onclick={() => attempt(() => compare(option({ kind: 'file' }, '').value))}>
      A file…
    </Button>
  </div>
  {#if comparison}<Changes changes={comparison.changes} />{/if}
  {#snippet actions()}
    {#if against?.kind === 'version' && comparison?.changes.length}
      {const { number } = $derived(against)}
      <Button icon="ui:history" onclick={() => attempt(() => goBack(number))}>Go back to that version</Button>
    {/if}
    <Button variant="primary" icon="ui:pin" disabled={view.kind === 'base'} onclick={() => attempt(keep)}>
      Keep this version
    </Button>
  {/snippet}
</Dialog>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
    margin-bottom: var(--space-4);
  }
</style>
