<script lang="ts" module>
  import type { NightAbility } from '$api/generated';

  export const FIRST_ABILITY: NightAbility = {
    wakes: 'every_night',
    after: null,
    picks: 'another',
    may_pass: false,
    no_repeat: false,
    effect: 'protect',
    mark: '',
  };
</script>

<script lang="ts">
  import type { AbilityEffect, AbilityWakes, FormChoice } from '$api/generated';
  import { Checkbox, Segmented, Select, TextField } from '$lib/components';

  interface Props {
    /** Kept while the character never wakes, so that changing one's mind loses nothing. */
    ability: NightAbility;
    wakes: boolean;
    scenes: FormChoice[];
  }

  let { ability = $bindable(), wakes = $bindable(), scenes }: Props = $props();

  const NIGHTS = [
    { value: 'every_night', label: 'Every night' },
    { value: 'first_night', label: 'The first night only' },
    { value: 'later_nights', label: 'Every night but the first' },
    { value: 'once', label: 'Once a game, when it likes' },
    { value: null, label: 'Never' },
  ] as const;
  const PICKS = [
    { value: 'another', label: 'Another player' },
    { value: 'anyone', label: 'Anyone, itself too' },
    { value: 'stranger', label: 'Anyone but a known ally' },
    { value: 'neighbour', label: 'A neighbour' },
  ] as const;
  const EFFECTS: { value: AbilityEffect; label: string; icon: string }[] = [
    { value: 'kill', label: 'Kills', icon: 'plain-dagger' },
    { value: 'protect', label: 'Protects', icon: 'shield' },
    { value: 'inspect', label: 'Inspects', icon: 'magnifying-glass' },
    { value: 'block', label: 'Blocks', icon: 'manacles' },
    { value: 'mark', label: 'Marks', icon: 'wax-seal' },
  ];
  const LEARNS = [
    { value: 'inspect', label: 'Their character' },
    { value: 'inspect_team', label: 'Only their side' },
  ] as const;
  const SEEN_BY = [
    { value: 'mark', label: 'Only this character' },
    { value: 'mark_openly', label: 'Everyone' },
  ] as const;
  const FAMILIES: Partial<Record<AbilityEffect, AbilityEffect>> = {
    inspect_team: 'inspect',
    mark_openly: 'mark',
  };

  const family = $derived(FAMILIES[ability.effect] ?? ability.effect);
  const moments = $derived([
    { value: null, label: family === 'block' ? 'Before all other abilities' : 'Early in the night' },
    ...scenes.map(({ id, name }) => ({ value: id, label: `After “${name}”` })),
  ]);

  function wakeOn(nights: AbilityWakes | null): void {
    wakes = nights !== null;
    ability.wakes = nights ?? ability.wakes;
  }
</script>

<div class="pair">
  <Select label="Wakes" options={NIGHTS} value={wakes ? ability.wakes : null} onchange={wakeOn} />
  {#if wakes}
    <Select
      label="Place in the night"
      options={moments}
      disabled={family === 'block'}
      value={family === 'block' ? null : ability.after}
      onchange={(scene) => (ability.after = scene)}
    />
  {/if}
</div>
{#if wakes}
  <div class="pair">
    <Select label="Picks" options={PICKS} bind:value={ability.picks} />
    <div class="switches">
      {#if ability.wakes !== 'once'}<Checkbox label="May pass" bind:checked={ability.may_pass} />{/if}
      {#if ability.wakes === 'every_night' || ability.wakes === 'later_nights'}
        <Checkbox label="Never the same twice in a row" bind:checked={ability.no_repeat} />
      {/if}
    </div>
  </div>
  <Segmented
    label="What it does to them"
    options={EFFECTS}
    value={family}
    onchange={(effect) => (ability.effect = effect)}
  />
  {#if family === 'inspect'}
    <div class="pair"><Select label="Learns" options={LEARNS} bind:value={ability.effect} /></div>
  {:else if family === 'mark'}
    <div class="pair">
      <TextField label="The mark is called" placeholder="Marked" maxlength={60} bind:value={ability.mark} />
      <Select label="Who sees the mark" options={SEEN_BY} bind:value={ability.effect} />
    </div>
  {/if}
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-3);
  }
  .switches {
    display: grid;
    gap: 2px;
  }
</style>
