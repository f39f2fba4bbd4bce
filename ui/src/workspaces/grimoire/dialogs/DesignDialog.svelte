<!-- The form for a night action with `create`. It starts as it was last filled in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NightAction, NightForm } from '$api/generated';
  import { Button, Checkbox, Dialog, NumberField, TextField } from '$lib/components';
  import { remembered } from '$lib/remembered.svelte';
  import { blankAction } from '../../scripts/form/draft';
  import Checkboxes from '../../scripts/parts/Checkboxes.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { seat, form }: { seat: number; form: NightForm } = $props();

  const LIMITS = {
    townsfolk: 'Townsfolk',
    outsider: 'Outsiders',
    minion: 'Minions',
    demon: 'Demons',
    traveler: 'Travellers',
    alive: 'Alive',
    dead: 'Dead',
    others: 'Not their own',
    cancel: 'Fewer will do',
  };
  const COUNTS = [
    ['inPlayers', 'Players shown'],
    ['inCharacters', 'Characters shown'],
    ['players', 'Players to pick'],
    ['characters', 'Characters to pick'],
  ] as const;

  const designs = remembered<Record<string, NightAction | undefined>>('grimoire.designs', {});
  const action = $state(untrack(() => structuredClone(designs.value[form.id]) ?? blankAction(false)));
  const close = (): void => void (storyteller.designing = null);

  async function send(): Promise<void> {
    const [design, receiver, designed] = [$state.snapshot(action), seat, { ...form, designed: false }];
    designs.value = { ...designs.value, [form.id]: design };
    if (!(await storyteller.act({ kind: 'design', form: form.id, action: design }))) return;
    close();
    await storyteller.wake(receiver, designed);
  }
</script>

<Dialog open title="{form.name}: {storyteller.seatName(seat)}" width={640} onclose={close}>
  <div class="g-stack">
    <TextField
      label="Message"
      hint="You are asked for the words that replace &lt;&gt;."
      bind:value={action.info}
    />
    <div class="counts">
      {#each COUNTS as [key, label] (key)}<NumberField
          {label}
          min={0}
          max={20}
          bind:value={action[key]}
        />{/each}
    </div>
    {#if action.inPlayers + action.players > 0}
      <Checkboxes legend="Which players" labels={LIMITS} bind:chosen={action.playerRestrictions} />
    {/if}
    {#if action.inCharacters + action.characters > 0}
      <Checkboxes
        legend="Which characters"
        labels={{ ...LIMITS, outOfPlay: 'Not in play' }}
        bind:chosen={action.characterRestrictions}
      />
    {/if}
    <TextField label="A yes-or-no question for the player" bind:value={action.confirm} />
    <Checkbox label="The player sees the grimoire" bind:checked={action.grimoire} />
  </div>
  {#snippet actions()}<Button variant="primary" onclick={send}>Continue</Button>{/snippet}
</Dialog>

<style>
  .counts {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
