<script lang="ts">
  import { untrack } from 'svelte';
  import type { NightAction } from '$api/generated';
  import { Checkbox, NumberField, Select, TextField } from '$lib/components';
  import Checkboxes from '../parts/Checkboxes.svelte';
  import Stack from '../parts/Stack.svelte';
  import { describeAction } from './describe-action';

  const DEALT = { townsfolk: 'Townsfolk', outsider: 'Outsiders', minion: 'Minions', demon: 'Demons' };
  const SHARED = { ...DEALT, traveler: 'Travellers' };
  const FEWER = { cancel: 'Fewer or none will do' };
  const MOST = 20;

  let { action = $bindable(), isScoped }: { action: NightAction; isScoped: boolean } = $props();

  let open = $state(untrack(() => action.name === ''));
</script>

<details bind:open>
  <summary>
    <strong dir="auto">{action.name || 'A new action'}</strong>
    <span class="muted">{describeAction(action)}</span>
  </summary>
  <Stack>
    <Stack columns="1fr 1fr">
      <TextField label="Name of the action" hint="The player sees it." bind:value={action.name} />
      <TextField label="Message" hint="The storyteller’s words replace &lt;&gt;." bind:value={action.info} />
    </Stack>
    {#if isScoped}
      <Select
        label="On offer"
        bind:value={action.scope}
        options={[
          { value: 'local', label: 'While the character is in play' },
          { value: 'global', label: 'While the character is on the script' },
          { value: null, label: 'Never' },
        ]}
      />
      <Checkboxes
        legend="For these teams; for all if none is ticked"
        labels={{ ...DEALT, traveller: 'Travellers' }}
        bind:chosen={action.scopeRestrictions}
      />
    {/if}
    <Stack columns="repeat(4, minmax(0, 1fr))">
      <NumberField label="Players shown" min={0} max={MOST} bind:value={action.inPlayers} />
      <NumberField label="Characters shown" min={0} max={MOST} bind:value={action.inCharacters} />
      <NumberField label="Players to pick" min={0} max={MOST} bind:value={action.players} />
      <NumberField label="Characters to pick" min={0} max={MOST} bind:value={action.characters} />
    </Stack>
    {#if action.create || action.inPlayers + action.players > 0}
      <Checkboxes
        legend="Which players"
        labels={{ ...SHARED, alive: 'Alive', dead: 'Dead', others: 'Not themselves', ...FEWER }}
        bind:chosen={action.playerRestrictions}
      />
    {/if}
    {#if action.create || action.inCharacters + action.characters > 0}
      <Checkboxes
        legend="Which characters"
        labels={{ ...SHARED, outOfPlay: 'Not in play', ...FEWER }}
        bind:chosen={action.characterRestrictions}
      />
    {/if}
    <TextField label="A yes-or-no question for the player" bind:value={action.confirm} />
    <Checkbox label="The player sees the grimoire" bind:checked={action.grimoire} />
    <Checkbox label="Those who act together see each other’s picks" bind:checked={action.group} />
    <Checkbox label="The storyteller designs it anew each night" bind:checked={action.create} />
  </Stack>
</details>

<style>
  summary {
    cursor: pointer;
    overflow-wrap: anywhere;
  }

  summary span {
    display: block;
    font-size: var(--text-s);
  }

  [open] summary {
    margin-bottom: var(--space-3);
  }
</style>
