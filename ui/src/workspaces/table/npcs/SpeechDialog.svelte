<!-- Puts a speech together. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action, SeatCard, Speech, TableView } from '$api/generated';
  import { Button, Dialog, Segmented, Select } from '$lib/components';
  import Chips from './Chips.svelte';
  import Learned, { type Bluffing } from './Learned.svelte';
  import { type Draft, ENEMY, FRIEND, GROUNDS, speechOf, type Verb, VERBS } from './speeches';

  interface Props {
    view: TableView;
    minority: string[];
    me: number;
    verb: Verb;
    /** The players learn things that NPCs can weigh only as they were told, and the dead talk on, as in a script. */
    retells?: boolean;
    bluffing?: Bluffing;
    busy: boolean;
    onact: (action: Action) => Promise<boolean>;
    onclose: () => void;
  }
  const { view, minority, me, verb, retells = false, bluffing, busy, onact, onclose }: Props = $props();

  const { title } = $derived(VERBS[verb]);
  const offered: Partial<Record<Speech['kind'], boolean>> = $derived({
    swapped: view.has_swaps,
    learned: retells,
    report: !retells,
  });
  const kinds = $derived(VERBS[verb].kinds.filter(({ value }) => offered[value] ?? true));
  const fresh = (kind: Speech['kind']): Draft => ({
    kind,
    seat: null,
    other: null,
    character: null,
    ground: 'hunch',
  });
  let draft = $state(untrack(() => fresh(kinds[0]?.value ?? 'claim')));
  let to = $state<number | null>(null);
  let learned = $state.raw<Speech | null>(null);
  const speech = $derived(draft.kind === 'learned' ? learned : speechOf(draft, minority));

  const option = ({ id, name }: SeatCard): { value: number; label: string } => ({
    value: id,
    label: id === me ? 'Myself' : name,
  });
  const living = $derived(view.seats.filter(({ enabled }) => enabled || retells));
  const others = $derived(living.filter(({ id }) => id !== me).map(option));
  const everyPlace = $derived([...view.seats, ...view.slots].map(option));
  const characters = $derived(view.claimable.map(({ id, name, icon }) => ({ value: id, label: name, icon })));

  async function say(): Promise<void> {
    if (speech && (await onact({ kind: 'say', from: me, to, speech }))) onclose();
  }
</script>

<Dialog open {title} width={520} {onclose}>
  <div class="form">
    {#if kinds.length > 1}
      <Segmented
        label="What to say"
        hideLabel
        options={kinds}
        bind:value={() => draft.kind, (kind: Speech['kind']) => ([draft, learned] = [fresh(kind), null])}
      />
    {/if}
    {#if draft.kind === 'claim'}
      <Chips label="I am" options={characters} bind:value={draft.character} />
    {:else if draft.kind === 'learned'}
      <Learned {view} {bluffing} bind:speech={learned} />
    {:else if draft.kind === 'report'}
      <Chips
        label="I checked"
        options={everyPlace.filter(({ value }) => value !== me)}
        bind:value={draft.seat}
      />
      <Chips
        label="and found"
        options={[{ value: FRIEND, label: 'One of us' }, { value: ENEMY, label: 'An enemy' }, ...characters]}
        bind:value={draft.character}
      />
    {:else if draft.kind === 'swapped'}
      <Chips label="I swapped" options={everyPlace} bind:value={draft.seat} />
      <Chips label="with" options={everyPlace} bind:value={draft.other} />
    {:else}
      <Chips label="Whom" options={verb === 'defend' ? living.map(option) : others} bind:value={draft.seat} />
      {#if draft.kind === 'accuse' || (draft.kind === 'defend' && draft.seat !== me)}
        <Select label="Because of" options={GROUNDS} bind:value={draft.ground} />
      {/if}
    {/if}
    <Select
      label="Who hears it"
      options={[
        { value: null, label: 'Everyone who can' },
        ...others.map(({ value, label }) => ({ value, label: `Only ${label}` })),
      ]}
      bind:value={to}
    />
    {#if verb === 'claim'}<p class="muted">It need not be true.</p>{/if}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabled={!speech || busy} onclick={say}>Say it</Button>
  {/snippet}
</Dialog>

<style>
  .form {
    display: grid;
    gap: var(--space-4);
    text-align: left;
  }
  p {
    margin: 0;
    font-size: var(--text-s);
  }
</style>
