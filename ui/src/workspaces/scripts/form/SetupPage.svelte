<script lang="ts">
  import type { ScriptCharacter } from '$api/generated';
  import { Button, Checkbox } from '$lib/components';
  import { hasBracket } from './draft';
  import Item from './Item.svelte';
  import SetupFields from './SetupFields.svelte';
  import SpecialFields from './SpecialFields.svelte';

  let { draft = $bindable() }: { draft: ScriptCharacter } = $props();

  function addChange(): void {
    draft.setup = true;
    draft.setupChanges.push({ kind: 'count', team: 'outsider', by: [1] });
  }
</script>

<h3>Set-up</h3>
<Checkbox
  label="It changes the set-up"
  hint="A bracket such as [+1 Outsider] at the end of the ability is understood by itself."
  disabled={hasBracket(draft)}
  bind:checked={() => draft.setup || hasBracket(draft), (setup) => (draft.setup = setup)}
/>
<Checkbox
  label="Its player is never shown this token"
  hint="As with the Drunk."
  bind:checked={draft.removesSelf}
/>
{#each draft.setupChanges as change, index (index)}
  <Item label="set-up change {index + 1}" onremove={() => draft.setupChanges.splice(index, 1)}>
    <SetupFields {change} onchange={(changed) => (draft.setupChanges[index] = changed)} />
  </Item>
{/each}
<span><Button size="small" icon="ui:plus" onclick={addChange}>Add a set-up change</Button></span>

<h3>Special features</h3>
{#each draft.special as special, index (index)}
  <Item label="special feature {index + 1}" onremove={() => draft.special.splice(index, 1)}>
    <SpecialFields {special} onchange={(changed) => (draft.special[index] = changed)} />
  </Item>
{/each}
<span>
  <Button
    size="small"
    icon="ui:plus"
    onclick={() => draft.special.push({ type: 'selection', name: 'bag-disabled' })}
  >
    Add a special feature
  </Button>
</span>
