<script lang="ts">
  import { api } from '$api';
  import type { ScriptFormat, ScriptText, ScriptView } from '$api/generated';
  import { Button, Prose, Segmented } from '$lib/components';
  import { count } from '$lib/count';
  import { optionsByLabel } from '$lib/options';
  import { attempt, messageOf, toast } from '$lib/toasts.svelte';
  import Note from '../parts/Note.svelte';
  import Task from './Task.svelte';

  const ABOUT: Record<ScriptFormat, string> = {
    lossless:
      'Everything in the script, also what only other tools understand, with both night orders written out. Images from a folder are saved beside it.',
    strict:
      'Valid against the publisher’s schema, for the official app. What the schema has no place for is cut.',
    package: 'One .duskmode file with the whole script and its images, for someone else who uses Duskwright.',
  };

  const { view }: { view: ScriptView } = $props();

  let format = $state<ScriptFormat>('lossless');
  /** Both are read ahead: the clipboard takes text only during the click. */
  const texts = $state<Partial<Record<ScriptFormat, ScriptText>>>({});
  let refusal = $state('');

  const text = $derived(texts[format]);
  const isRefused = $derived(format === 'strict' && refusal !== '');

  $effect(() => {
    void attempt(async () => (texts.lossless = await api.scripts.exportText(view.id, false)));
    api.scripts.exportText(view.id, true).then(
      (strict) => (texts.strict = strict),
      (error) => (refusal = messageOf(error)),
    );
  });

  async function save(): Promise<boolean> {
    const saved = await api.scripts.export(view.id, format);
    const beside = saved?.images.length ? `, with ${count(saved.images.length, 'image')} beside it` : '';
    if (saved) toast(`Saved ${saved.path}${beside}.`, { tone: 'success' });
    return saved !== null;
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text?.json ?? '');
    toast('The script is on the clipboard.', { tone: 'success' });
  }
</script>

<Task title="Export the script" action="Save as…" width={580} disabled={isRefused} run={save}>
  <Segmented
    label="Format"
    hideLabel
    bind:value={format}
    options={optionsByLabel({ lossless: 'Complete JSON', strict: 'Official format', package: 'Package' })}
  />
  <p class="muted">{ABOUT[format]}</p>
  {#if isRefused}
    <Note tone="bad"><Prose text={refusal} /></Note>
  {:else if text && text.cuts.length > 0}
    <Note tone="warn">
      The file will have {count(text.cuts.length, 'cut')}. Your script stays as it is.
      <ul aria-label="Cuts">
        {#each text.cuts as cut, index (index)}<li>{cut}</li>{/each}
      </ul>
    </Note>
  {:else if text && format === 'strict'}
    <Note tone="good">Nothing needs to be cut.</Note>
  {:else if format === 'package' && view.missingImages.web.length > 0}
    <Note tone="info">
      It will lack {count(view.missingImages.web.length, 'image')} that you have not loaded from the web.
    </Note>
  {/if}
  {#snippet extra()}
    {#if text}<Button icon="ui:copy" onclick={() => attempt(copy)}>Copy the JSON</Button>{/if}
  {/snippet}
</Task>

<style>
  ul {
    margin: var(--space-1) 0 0;
    padding-left: var(--space-4);
  }
</style>
