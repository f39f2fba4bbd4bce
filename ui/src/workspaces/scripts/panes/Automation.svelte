<!-- Which characters the rules resolve, and the rulings that the sources leave open. -->
<script lang="ts">
  import type { ScriptView } from '$api/generated';
  import { Prose, Spinner } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import DatumField from '../../table/DatumField.svelte';
  import { automation } from '../automation.svelte';
  import Note from '../parts/Note.svelte';

  const { view }: { view: ScriptView } = $props();

  const found = $derived(automation.of(view));
  const cast = $derived(view.script.members.map(({ character }) => character).filter(({ team }) => team));
  const byHand = $derived(cast.filter(({ id }) => automation.member(view, id)?.rules === null));
</script>

{#if found}
  <section>
    <h3>{cast.length - byHand.length} of {cast.length} characters have rules</h3>
    {#if byHand.length > 0}
      <p dir="auto">
        <strong>The storyteller resolves:</strong>
        {byHand.map(({ name }) => name).join(', ')}.
      </p>
      <p class="muted">
        An NPC storyteller never deals these, and the Lab gives no win rates while they are on the script.
      </p>
    {:else}
      <p class="muted">The script can be played solo, and the Lab can weigh it.</p>
    {/if}
    {#each found.errors as error (error)}<Note tone="bad"><Prose text={error} /></Note>{/each}
  </section>
  <section>
    <h3>Rulings</h3>
    <p class="muted">
      The game’s rules leave these open. Yours hold for the new games and studies of every script.
    </p>
    {#each found.rulings as { setting, value } (setting.id)}
      <DatumField
        label={setting.name}
        hint={setting.about ?? undefined}
        {value}
        choices={[]}
        onchange={(to) => attempt(() => automation.rule(view, setting.id, to))}
      />
    {/each}
  </section>
{:else}
  <Spinner />
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    margin-bottom: var(--space-4);
  }
  p {
    font-size: var(--text-s);
  }
</style>
