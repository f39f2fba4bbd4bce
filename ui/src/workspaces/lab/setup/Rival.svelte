<!-- What the present rules are compared with. -->
<script lang="ts">
  import { api } from '$api';
  import type { LabRival, LobbyState, ModeCard, ScriptCard } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { sameOrigin } from '$app/mode/card';
  import { Button, Select } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { when } from '../../home/when';
  import { originOf } from '../../scripts/playing';
  import DatumField from '../../table/DatumField.svelte';
  import { lab } from '../lab.svelte';
  import type { Form } from './form.svelte';

  let { form, lobby }: { form: Form; lobby: LobbyState } = $props();

  let cards = $state.raw<ModeCard[]>([]);
  let scripts = $state.raw<ScriptCard[]>([]);

  const key = (value: unknown): string => JSON.stringify(value);
  const option = (rival: LabRival | null, label: string) => ({ value: key(rival), label, rival });
  const modeOption = ({ origin, name }: ModeCard) =>
    option(
      { kind: 'mode', origin },
      `${name} (${'path' in origin ? origin.path.split(/[\\/]/).at(-1) : 'bundled'})`,
    );

  const options = $derived(
    [
      option(null, lobby.settings.length > 0 ? 'The same rules, other settings' : 'Choose…'),
      ...lab.runs
        .filter((run) => run.is_of_open_mode)
        .map(({ id, name, created }) =>
          option({ kind: 'run', id }, `Rules of ${when(created, Date.now())}: ${name}`),
        ),
      ...(form.script?.versions ?? []).map(({ number, label }) =>
        option({ kind: 'version', number }, `Version ${number}: ${label}`),
      ),
      ...scripts
        .filter(({ id, problem }) => id !== form.script?.id && !problem)
        .map(({ id, title }) => option({ kind: 'mode', origin: originOf(id) }, title)),
      ...cards
        .filter(
          ({ origin, missing, is_world }) => !missing && !is_world && !sameOrigin(origin, app.mode?.origin),
        )
        .map(modeOption),
    ].filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index),
  );

  void attempt(async () => {
    if (form.script) scripts = await api.scripts.list();
    else cards = (await Promise.all([api.modes.recent(), api.modes.bundled()])).flat();
  });

  // The chosen run may have been deleted.
  $effect(() => {
    const { rival } = form;
    if (rival?.kind === 'run' && !lab.runs.some(({ id }) => id === rival.id)) form.rival = null;
  });

  async function chooseFolder(): Promise<void> {
    const card = await api.lab.chooseRival();
    if (!card) return;
    cards = [card, ...cards];
    form.rival = { kind: 'mode', origin: card.origin };
  }
</script>

<div class="rival">
  <Select
    label="Compare with"
    hint={form.rival ? 'Those rules are “before”, and the present ones “after”.' : undefined}
    {options}
    bind:value={
      () => key(form.rival),
      (chosen: string) => (form.rival = options.find(({ value }) => value === chosen)?.rival ?? null)
    }
  />
  <Button size="small" variant="ghost" icon="ui:folder-open" onclick={() => attempt(chooseFolder)}>
    Another folder…
  </Button>
</div>
{#if !form.rival}
  {#each lobby.settings as { setting, value, choices } (setting.id)}
    <DatumField
      label="After: {setting.name}"
      value={form.otherSettings[setting.id] ?? value}
      {choices}
      onchange={(value) => (form.otherSettings[setting.id] = value)}
    />
  {/each}
{/if}

<style>
  .rival {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .rival > :global(button) {
    justify-self: start;
  }
</style>
