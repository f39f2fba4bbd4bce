<script lang="ts">
  import type { ScriptCharacter } from '$api/generated';
  import { Field, Select, TextField } from '$lib/components';
  import { desk } from '../desk.svelte';
  import Checkboxes from '../parts/Checkboxes.svelte';
  import Stack from '../parts/Stack.svelte';
  import { TEAM_OPTIONS, TRAITS } from '../words';

  const LONGEST_ABILITY = 250;

  let { draft = $bindable() }: { draft: ScriptCharacter } = $props();
  const id = $props.id();

  const length = $derived([...draft.ability].length);
  const editions = $derived(
    new Set(desk.own?.script.members.map(({ character }) => character.edition).filter(Boolean)),
  );
</script>

<Stack columns="3fr 2fr">
  <TextField label="Name" autofocus bind:value={draft.name} />
  <Select
    label="Team"
    bind:value={draft.team}
    options={[...TEAM_OPTIONS, { value: null, label: draft.inventedTeam || 'Another kind of card' }]}
  />
</Stack>
{#if draft.team === null}
  <TextField
    label="Kind of card"
    hint="A card is never dealt, but can have reminders and a turn at night."
    bind:value={draft.inventedTeam}
  />
{/if}
<TextField
  label="Ability"
  multiline
  hint="{length} of the {LONGEST_ABILITY} characters that the official format takes."
  bind:value={draft.ability}
/>
<Checkboxes
  legend="Themes, for searching and for remarks on a script’s balance"
  labels={TRAITS}
  bind:chosen={draft.traits}
/>
<Stack columns="1fr 1fr">
  <Field label="Edition" hint="Characters with the same edition are filed together.">
    {#snippet children(attributes)}
      <input class="control" type="text" dir="auto" list={id} bind:value={draft.edition} {...attributes} />
    {/snippet}
  </Field>
  <TextField label="Credit" hint="Who made the character or its art." bind:value={draft.attribution} />
</Stack>
<TextField label="Flavour text" multiline rows={2} bind:value={draft.flavor} />
<datalist {id}>
  {#each editions as edition (edition)}<option value={edition}></option>{/each}
</datalist>
