<!-- The characters that a search must keep in, or leave out. -->
<script lang="ts">
  import type { LobbyState } from '$api/generated';
  import { Button, Dialog, Segmented } from '$lib/components';
  import { count } from '$lib/count';
  import Name from '../charts/Name.svelte';
  import type { Form } from './form.svelte';

  let { form, lobby }: { form: Form; lobby: LobbyState } = $props();

  const WISHES = [
    { value: 'with', label: 'Always' },
    { value: 'any', label: 'Maybe' },
    { value: 'without', label: 'Never' },
  ] as const;

  let open = $state(false);
  const wished = $derived(Object.values(form.wishes).filter((wish) => wish !== 'any').length);
</script>

<Button icon="ui:pin" onclick={() => (open = true)}>
  {wished > 0 ? `${count(wished, 'character')} kept in or out…` : 'Keep characters in or out…'}
</Button>

<Dialog bind:open title="Who should be in the line-up?">
  {#each lobby.cast as { character } (character.id)}
    <div class="wish">
      <Name subject={character} />
      <Segmented
        label={character.name}
        hideLabel
        options={WISHES}
        value={form.wishes[character.id] ?? 'any'}
        onchange={(wish) => (form.wishes[character.id] = wish)}
      />
    </div>
  {/each}
  {#snippet actions()}<Button variant="primary" onclick={() => (open = false)}>Done</Button>{/snippet}
</Dialog>

<style>
  .wish {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }
</style>
