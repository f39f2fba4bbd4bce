<!-- How many play, and which characters. -->
<script lang="ts">
  import type { GamePlan, LobbyState } from '$api/generated';
  import { Button, Checkbox, Dialog, NumberField, Prose, Select } from '$lib/components';
  import { count } from '$lib/count';
  import { optionsByName } from '$lib/options';
  import Cast from '../../table/setup/Cast.svelte';
  import { mostPlayers } from '../../table/setup/draft.svelte';
  import type { Form } from './form.svelte';

  let { form, lobby, plan }: { form: Form; lobby: LobbyState; plan: GamePlan } = $props();

  /** The line-up as it was when its dialog opened. */
  let before = $state<string>();
  const [min, max] = $derived([lobby.player_counts[0] ?? 1, lobby.player_counts.at(-1) ?? 100]);
  const cast = $derived(
    lobby.cast
      .filter(({ count }) => count > 0)
      .map(({ character, count }) => (count > 1 ? `${count}\u00a0×\u00a0${character.name}` : character.name))
      .join(', '),
  );

  function close(): void {
    form.isOwnLineup ||= cast !== before;
    before = undefined;
  }

  function chooseMode(mode: string): void {
    form.isOwnLineup = false;
    void form.draft.chooseMode(mode);
  }
</script>

{#if lobby.modes.length > 1}
  <Select label="Mode" options={optionsByName(lobby.modes)} bind:value={() => plan.mode ?? '', chooseMode} />
{/if}
<div class="seats">
  <div class="lab-pair">
    {#if form.isRange}
      <NumberField label="Players from" {min} {max} bind:value={form.range.from} />
      <NumberField label="Up to" {min} {max} bind:value={form.range.to} />
    {:else}
      <NumberField
        label="Players"
        min={form.script ? min : 1}
        max={form.script ? max : mostPlayers(lobby)}
        bind:value={() => plan.players.length, (players: number) => form.setPlayers(players)}
      />
      {#if !form.script}<Button icon="ui:users" onclick={() => (before = cast)}>Line-up…</Button>{/if}
    {/if}
  </div>
  {#if !form.isRange}<p class="cast" dir="auto">
      {form.script ? 'Each game has a bag of its own.' : cast}
    </p>{/if}
  {#if form.mayTakeRange}
    <Checkbox label="Several player counts" bind:checked={form.wantsRange} />
  {/if}
</div>

<Dialog open={before !== undefined} title="The line-up to study" width={860} onclose={close}>
  <div class="editor"><Cast {lobby} draft={form.draft} /></div>
  {#snippet actions()}
    <p class="lab-note status" role="status">
      <Prose text={lobby.problem ?? `${count(plan.players.length, 'player')}. ${lobby.remark ?? ''}`} />
    </p>
    <Button variant="primary" onclick={close}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .seats,
  .editor {
    display: grid;
    gap: var(--space-2);
  }

  .cast {
    color: var(--text-muted);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }

  .status {
    flex: 1;
    align-self: center;
  }
</style>
