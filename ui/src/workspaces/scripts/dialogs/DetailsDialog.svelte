<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScriptView } from '$api/generated';
  import { Checkbox, TextField } from '$lib/components';
  import { desk } from '../desk.svelte';
  import { filled } from '../form/draft';
  import ImageField from '../form/ImageField.svelte';
  import Lines from '../parts/Lines.svelte';
  import Stack from '../parts/Stack.svelte';
  import Task from './Task.svelte';

  const { view }: { view: ScriptView } = $props();

  const details = $state(untrack(() => ({ ...structuredClone(view.script.details), name: view.title })));

  const save = (): Promise<unknown> =>
    desk.edit({ kind: 'details', details: { ...details, bootlegger: filled(details.bootlegger) } });
</script>

<Task title="Name and house rules" action="Save" width={620} run={save}>
  <Stack columns="3fr 2fr">
    <TextField label="Name" bind:value={details.name} />
    <TextField label="Author" bind:value={details.author} />
  </Stack>
  <TextField label="Description" multiline rows={2} bind:value={details.description} />
  <Lines
    legend="House rules"
    noun="rule"
    multiline
    hint="The Bootlegger announces them before the game."
    bind:lines={details.bootlegger}
  />
  <ImageField label="Logo" bind:address={details.logo} />
  <Checkbox label="The logo stands in for the name on the sheet" bind:checked={details.hideTitle} />
  <Stack columns="1fr 1fr">
    <TextField
      label="Almanac"
      placeholder="https://"
      hint="Other tools link to it."
      bind:value={details.almanac}
    />
    <TextField
      label="Background"
      placeholder="https://"
      hint="Other tools show it behind the table."
      bind:value={details.background}
    />
  </Stack>
</Task>
