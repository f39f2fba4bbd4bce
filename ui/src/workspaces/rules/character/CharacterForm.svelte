<script lang="ts" module>
  /** A new character whose form was closed without adding it, so that a stray Escape loses nothing. */
  let unfinished: { mode: string; design: CharacterDesign; ability: BuiltAbility } | null = null;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type {
    BuiltAbility,
    BuiltCharacter,
    CharacterDesign,
    CharacterForm,
    FormCharacter,
  } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { askAfterPause } from '$lib/after-pause';
  import AbilityBuilder from '$lib/builder/AbilityBuilder.svelte';
  import { newPart, noAbility } from '$lib/builder/parts';
  import StartFrom from '$lib/builder/StartFrom.svelte';
  import { Button, Dialog, IconPicker, Prose, Select, TextField } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import { same } from '$lib/same';
  import { messageOf, toast } from '$lib/toasts.svelte';
  import { rewrite, wholeText } from '../rewrite';
  import type { Workbench } from '../workbench.svelte';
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
  const earlier = old ?? (unfinished?.mode === mode ? unfinished : undefined);
  const first = untrack(() => ({
    ...noAbility(),
    parts: [newPart(form.game, { kind: 'protect', cause: 'night' })],
  }));
  const design = $state<CharacterDesign>({ ...(earlier?.design ?? blank), ability: null });
  let ability = $state($state.snapshot(earlier?.ability ?? first));

  let outcome = $state.raw<BuiltCharacter | null>(null);
  let error = $state<string | null>(null);
  let busy = $state(false);

  const written = $derived(outcome?.files ?? null);
  const atNight = $derived(ability.parts.filter(({ when }) => /night/i.test(when.kind)));
  const blocks = $derived(atNight.some(({ effects }) => effects.some(({ deed }) => deed.kind === 'block')));
  const wakes = $derived(
    atNight.length > 0 || ability.parts.some(({ effects }) => effects.some(({ delay }) => delay)),
  );
  const moments = $derived([
    { value: null, label: blocks ? 'Before all other abilities' : 'Early in the night' },
    ...form.scenes
      .filter(({ id }) => id !== `${old?.id}Wakes`)
      .map(({ id, name }) => ({ value: id, label: `After “${name}”` })),
  ]);
  const starters = $derived([
    ...Object.entries(form.starters).flatMap(([label, value]) =>
      value ? [{ label, value, heading: 'Classics' }] : [],
    ),
    ...form.characters.map((it) => ({ label: it.design.name, value: it.ability, heading: 'From this mode' })),
  ]);
  const isWorked = $derived(ability.parts.length > 0 && !same(ability, first));

  const write = (wanted: CharacterDesign, built: BuiltAbility): Promise<BuiltCharacter> =>
    api.rules.buildCharacter(bench.documents.buffers, wanted, built, old?.id ?? null);

  $effect(() => {
    const [wanted, built] = [{ ...design, name: design.name.trim() || STAND_IN }, $state.snapshot(ability)];
    return askAfterPause(
      PREVIEW_DELAY_MS,
      () => write(wanted, built),
      (result) => ([outcome, error] = [result, null]),
      (cause) => (error = messageOf(cause)),
    );
  });

  async function finish(thenTry: boolean): Promise<void> {
    busy = true;
    try {
      const name = design.name.trim();
      outcome = await write($state.snapshot(design), $state.snapshot(ability));
      if (!outcome.files) throw new Error('Mend the marked part of the ability first.');
      const { id, files } = outcome.files;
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
    if (!old) unfinished = { mode, design: $state.snapshot(design), ability: $state.snapshot(ability) };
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
{:else if form.obstacle && !outcome}
  <Dialog open title="Add a character" onclose={bench.closeDialog}>
    <p><Prose text={form.obstacle} /></p>
    {#snippet actions()}<Button onclick={bench.closeDialog}>Back to the rules</Button>{/snippet}
  </Dialog>
{:else}
  <Dialog open title={old ? `Change ${old.design.name}` : 'Add a character'} width={1240} onclose={dismiss}>
    <div class="columns">
      <div class="fields">
        <div class="pair">
          <TextField label="Name" placeholder="Doctor" maxlength={60} bind:value={design.name} />
          <Select label="Team" options={optionsByName(form.teams)} bind:value={design.team} />
        </div>
        <AbilityBuilder game={form.game} {outcome} bind:ability>
          {#snippet tools()}
            <StartFrom
              {starters}
              replaces={isWorked}
              onpick={(starter) => (ability = $state.snapshot(starter))}
            />
          {/snippet}
        </AbilityBuilder>
        {#if wakes}
          <div class="pair">
            <Select
              label="Place in the night"
              options={moments}
              disabled={blocks}
              value={blocks ? null : ability.after}
              onchange={(scene) => (ability.after = scene)}
            />
          </div>
        {/if}
        <IconPicker bind:value={design.icon} />
        <TextField
          label="What its player reads"
          multiline
          rows={2}
          placeholder={written?.description}
          bind:value={design.about}
        />
      </div>
      <Preview {design} {written} team={form.teams.find(({ id }) => id === design.team)} />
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(300px, 32%);
    gap: var(--space-4);
    height: min(700px, 100vh - 220px);
  }
  .fields {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0 var(--space-2) var(--space-1) 2px;
    overflow-y: auto;
    gap: var(--space-3);
  }
  .fields > :global(*) {
    flex: none;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
