<script lang="ts" module>
  /** A new character whose form was closed without adding it, so that a stray Escape loses nothing. */
  let unfinished: { mode: string; design: CharacterDesign } | null = null;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type { CharacterDesign, CharacterFiles, CharacterForm, FormCharacter } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { Button, Dialog, IconPicker, Prose, Select, TextField } from '$lib/components';
  import { messageOf, toast } from '$lib/toasts.svelte';
  import { rewrite, wholeText } from '../rewrite';
  import type { Workbench } from '../workbench.svelte';
  import AbilityFields, { FIRST_ABILITY } from './AbilityFields.svelte';
  import Preview from './Preview.svelte';

  const {
    bench,
    form,
    character,
  }: { bench: Workbench; form: CharacterForm; character: FormCharacter | null } = $props();

  const PREVIEW_DELAY_MS = 80;
  /** Lets the preview show rules before the character has a name. */
  const STAND_IN = 'Newcomer';

  const old = untrack(() => character);
  const blank = {
    name: '',
    about: '',
    team: untrack(() => form.teams[0]?.id ?? ''),
    icon: 'drama-masks',
    ability: null,
  };
  const mode = untrack(() => bench.documents.tree.mode);
  const earlier = old?.design ?? (unfinished?.mode === mode ? unfinished.design : undefined);
  const answers = $state<CharacterDesign>({ ...(earlier ?? blank) });
  let ability = $state({ ...(earlier?.ability ?? FIRST_ABILITY) });
  let wakes = $state(earlier?.ability !== null);
  const design = $derived({ ...answers, ability: wakes ? { ...ability } : null });

  let written = $state.raw<CharacterFiles | null>(null);
  let error = $state<string | null>(null);
  let busy = $state(false);

  const scenes = $derived(form.scenes.filter(({ id }) => id !== `${old?.id}Wakes`));
  const write = (wanted: CharacterDesign): Promise<CharacterFiles> =>
    api.rules.writeCharacter(bench.documents.buffers, wanted, old?.id ?? null);

  $effect(() => {
    const wanted = { ...design, name: design.name.trim() || STAND_IN };
    let current = true;
    const timer = setTimeout(() => {
      write(wanted).then(
        (files) => current && ([written, error] = [files, null]),
        (cause: unknown) => current && (error = messageOf(cause)),
      );
    }, PREVIEW_DELAY_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  async function finish(thenTry: boolean): Promise<void> {
    busy = true;
    try {
      const name = design.name.trim();
      const { id, files } = await write(design);
      const undo = await rewrite(bench, files.map(wholeText));
      bench.closeDialog();
      if (!undo) return;
      if (!old) unfinished = null;
      if (files[0]) await bench.show(files[0].path);
      toast(old ? `Changed ${name}.` : `Added ${name}. To deal it in every game, open Line-ups.`, {
        tone: 'success',
        undo,
      });
      if (thenTry) app.send({ to: 'table', kind: 'try-character', character: id });
    } catch (cause) {
      error = messageOf(cause);
    } finally {
      busy = false;
    }
  }

  function dismiss(): void {
    if (!old) unfinished = { mode, design: $state.snapshot(design) };
    bench.closeDialog();
  }

  function copyMode(): void {
    bench.closeDialog();
    commands.run('mode.copy');
  }
</script>

{#if !bench.documents.tree.editable}
  <Dialog open title="Add a character" onclose={bench.closeDialog}>
    <p>This mode is read-only. Characters can be added to your own copy of it.</p>
    {#snippet actions()}<Button variant="primary" onclick={copyMode}>Make my own copy</Button>{/snippet}
  </Dialog>
{:else if form.obstacle && !written}
  <Dialog open title="Add a character" onclose={bench.closeDialog}>
    <p><Prose text={form.obstacle} /></p>
    {#snippet actions()}<Button onclick={bench.closeDialog}>Back to the rules</Button>{/snippet}
  </Dialog>
{:else}
  <Dialog open title={old ? `Change ${old.design.name}` : 'Add a character'} width={1040} onclose={dismiss}>
    <div class="columns">
      <div class="fields">
        <div class="pair">
          <TextField label="Name" placeholder="Doctor" maxlength={60} bind:value={answers.name} />
          <Select
            label="Team"
            options={form.teams.map(({ id, name }) => ({ value: id, label: name }))}
            bind:value={answers.team}
          />
        </div>
        <AbilityFields bind:ability bind:wakes {scenes} />
        <IconPicker bind:value={answers.icon} />
        <TextField
          label="What its player reads"
          multiline
          rows={2}
          placeholder={written?.description}
          bind:value={answers.about}
        />
      </div>
      <Preview {design} {written} team={form.teams.find(({ id }) => id === answers.team)} />
    </div>
    {#snippet actions()}
      <p class="rules-fault" role="alert">
        {#if error}<Prose text={error} />{/if}
      </p>
      <Button variant="ghost" onclick={bench.closeDialog}>Cancel</Button>
      <Button icon="ui:play" disabled={busy} onclick={() => finish(true)}>
        {old ? 'Save and try it' : 'Add and try it'}
      </Button>
      <Button variant="primary" {busy} onclick={() => finish(false)}>
        {old ? 'Save the character' : 'Add to the mode'}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 470px minmax(0, 1fr);
    gap: var(--space-5);
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
