<script lang="ts">
  import { untrack } from 'svelte';
  import type { ScriptView } from '$api/generated';
  import { Select, TextField } from '$lib/components';
  import { desk } from '../desk.svelte';
  import Stack from '../parts/Stack.svelte';
  import { characterOptions } from '../words';
  import Task from './Task.svelte';

  const { view, pair = ['', ''] }: { view: ScriptView; pair?: [string, string] } = $props();

  let [first, second] = $state(untrack(() => pair));
  let typed = $state<string>();

  const options = $derived([
    { value: '', label: 'Choose a character', disabled: true },
    ...characterOptions(view.script.members.map(({ character }) => character)),
  ]);
  const present = $derived(
    view.script.jinxes.find(
      ({ characters }) => first !== second && characters.includes(first) && characters.includes(second),
    ),
  );
  const reason = $derived(typed ?? present?.reason ?? '');
</script>

<Task
  title="Jinx"
  action="Save the jinx"
  disabled={!first || !second || !reason.trim()}
  run={() => desk.edit({ kind: 'jinx', characters: [first, second], reason })}
>
  <Stack columns="1fr 1fr">
    <Select label="Between" bind:value={first} {options} />
    <Select label="And" bind:value={second} {options} />
  </Stack>
  <TextField
    label="The rule"
    hint={present
      ? 'These two have a jinx; your words take its place on this script.'
      : 'How the two abilities work when both are on the script.'}
    multiline
    rows={4}
    bind:value={() => reason, (text) => (typed = text)}
  />
</Task>
