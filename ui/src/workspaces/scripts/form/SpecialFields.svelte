<script lang="ts">
  import type { Special, SpecialFeature, SpecialHolder, SpecialKind, SpecialTime } from '$api/generated';
  import { NumberField, Select, TextField } from '$lib/components';
  import { optionsByLabel } from '$lib/options';
  import Stack from '../parts/Stack.svelte';

  /** Each feature of the official format, with where it is used. */
  const FEATURES: Record<SpecialFeature, [SpecialKind, string]> = {
    'bag-disabled': ['selection', 'Its token never goes into the bag'],
    'bag-duplicate': ['selection', 'The bag may hold several of its token'],
    'good-duplicate': ['selection', 'The bag may hold several of any good token'],
    'evil-duplicate': ['selection', 'The bag may hold several of any evil token'],
    'distribute-roles': ['ability', 'The storyteller hands out the characters'],
    multiplier: ['vote', 'Its reminder changes a vote’s weight'],
    hidden: ['vote', 'Votes are secret'],
    'ghost-votes': ['ability', 'Ghost votes can be given back'],
    pointing: ['ability', 'Players point at one another'],
    grimoire: ['signal', 'Its player is shown the grimoire'],
    card: ['signal', 'A card with a text can be shown'],
    player: ['signal', 'A player can be shown'],
    'open-eyes': ['player', 'Its player may watch the night'],
    public: ['reminder', 'Everybody sees its reminders'],
    'replace-character': ['reveal', 'The player with its reminder is revealed as it'],
  };
  const TIMES = optionsByLabel<SpecialTime | ''>({
    '': 'Any time',
    pregame: 'Before the game',
    day: 'By day',
    night: 'At night',
    firstNight: 'The first night',
    firstDay: 'The first day',
    otherNight: 'Other nights',
    otherDay: 'Other days',
  });
  const HOLDERS = optionsByLabel<SpecialHolder | ''>({
    '': 'Its own player',
    townsfolk: 'Every Townsfolk',
    outsider: 'Every Outsider',
    minion: 'Every Minion',
    demon: 'Every Demon',
    traveller: 'Every Traveller',
    dead: 'The dead',
  });

  const { special, onchange }: { special: Special; onchange: (special: Special) => void } = $props();

  const time: SpecialTime | '' = $derived(special.time ?? '');
  const holder: SpecialHolder | '' = $derived(special.global ?? '');

  function choose(name: SpecialFeature): void {
    onchange({ ...special, name, type: FEATURES[name][0], value: name === 'multiplier' ? 2 : undefined });
  }
</script>

<Select
  label="Feature"
  value={special.name}
  options={(Object.keys(FEATURES) as SpecialFeature[]).map((value) => ({ value, label: FEATURES[value][1] }))}
  onchange={choose}
/>
<Stack columns="repeat(3, minmax(0, 1fr))">
  <Select
    label="When"
    value={time}
    options={TIMES}
    onchange={(time) => onchange({ ...special, time: time || undefined })}
  />
  <Select
    label="For whom"
    value={holder}
    options={HOLDERS}
    onchange={(holder) => onchange({ ...special, global: holder || undefined })}
  />
  {#if special.name === 'multiplier'}
    <NumberField
      label="The vote counts as"
      value={Number(special.value ?? 1)}
      onchange={(value) => onchange({ ...special, value })}
    />
  {:else if special.name === 'card'}
    <TextField
      label="The card says"
      bind:value={() => String(special.value ?? ''), (value) => onchange({ ...special, value })}
    />
  {/if}
</Stack>
