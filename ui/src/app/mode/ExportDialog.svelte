<!-- Shows what the checks and tests say, before the open mode leaves as a package. -->
<script lang="ts">
  import { api } from '$api';
  import type { ExportCheck } from '$api/generated';
  import { Button, Dialog, Icon, Prose, Spinner } from '$lib/components';
  import { count } from '$lib/count';
  import { attempt, messageOf, toastExport } from '$lib/toasts.svelte';
  import { TONE_ICONS } from '$lib/tones';
  import { app } from '../app.svelte';
  import { closeOverlay } from '../overlay.svelte';
  import { pathOf } from './card';
  import ModeHeading from './ModeHeading.svelte';

  const PLACES_SHOWN = 4;

  let check = $state.raw<ExportCheck>();
  /** The files whose text in the editor differs from the disk's. */
  let unsaved = $state.raw<string[]>([]);
  let failure = $state<string>();
  let saving = $state(false);

  const insists = $derived(check !== undefined && check.failed.length > 0);

  api.packages.check().then(
    (result) => (check = result),
    (error: unknown) => (failure = messageOf(error)),
  );

  const folder = app.mode && pathOf(app.mode.origin);
  if (folder)
    api.rules.drafts(folder).then((drafts) => (unsaved = drafts.map(({ file }) => file)), console.error);

  async function save(): Promise<void> {
    saving = true;
    const path = await attempt(() => api.packages.export(insists));
    saving = false;
    if (!path) return;
    closeOverlay();
    toastExport(path);
  }

  function visit(file: string, line: number): void {
    closeOverlay();
    app.send({ to: 'rules', kind: 'open-line', file, line });
  }
</script>

{#snippet finding(
  tone: keyof typeof TONE_ICONS,
  text: string,
  places: { file: string; line: number; message: string }[] = [],
)}
  <li>
    <span style:color="var(--{tone})"><Icon name={TONE_ICONS[tone]} size={18} /></span>
    <div>
      <p><Prose {text} /></p>
      {#each places.slice(0, PLACES_SHOWN) as { file, line, message }, index (index)}
        <button type="button" class="truncate" title={message} onclick={() => visit(file, line)}>
          <code>{file}:{line}</code>
          <Prose text={message} />
        </button>
      {/each}
    </div>
  </li>
{/snippet}

<Dialog open title="Export as a package" width={540} onclose={closeOverlay}>
  {#if app.mode}<ModeHeading card={app.mode.card} />{/if}
  <p class="muted">One <code>.duskmode</code> file holds the saved rules, texts, images and tests.</p>
  <ul aria-live="polite">
    {#if unsaved.length > 0}
      {@render finding('warn', `Unsaved changes are left out: ${unsaved.join(', ')}.`)}
    {/if}
    {#if failure}
      {@render finding('bad', failure)}
    {:else if !check}
      <li><Spinner /> Checking the rules and running the tests…</li>
    {:else if check.errors.length > 0}
      {@render finding('bad', `Mend ${count(check.errors.length, 'error')} first.`, check.errors)}
    {:else}
      {@render finding('good', 'The rules have no errors.')}
      {#if check.warnings.length > 0}
        {@render finding('warn', `${count(check.warnings.length, 'warning')}.`, check.warnings)}
      {/if}
      {#if check.missing_texts > 0}
        {@render finding('warn', `${count(check.missing_texts, 'text is', 'texts are')} missing.`)}
      {/if}
      {#if insists}
        {@render finding(
          'bad',
          `${count(check.failed.length, 'test fails', 'tests fail')}.`,
          check.failed.map(({ file, line, name }) => ({ file, line, message: name })),
        )}
      {:else if check.passed > 0}
        {@render finding('good', `${count(check.passed, 'test passes', 'tests pass')}.`)}
      {:else}
        {@render finding('warn', 'It has no tests. “Save as test” at the Table makes one from a game.')}
      {/if}
    {/if}
  </ul>
  {#snippet actions()}
    <Button onclick={closeOverlay}>Cancel</Button>
    <Button
      variant={insists ? 'danger' : 'primary'}
      icon="ui:package"
      disabled={check?.errors.length !== 0}
      busy={saving}
      onclick={save}
      {@attach (button: HTMLElement) => void (check && !insists && button.focus())}
    >
      {insists ? 'Export anyway…' : 'Export…'}
    </Button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: var(--space-3) 0 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-2);
    min-width: 0;
  }

  span {
    display: flex;
    padding-top: 1px;
  }

  div {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  button {
    display: block;
    max-width: 100%;
    padding: 3px 0;
    color: var(--text-muted);
    font-size: var(--text-s);
  }

  button:hover {
    color: var(--text);
  }

  button code {
    color: var(--accent);
  }
</style>
