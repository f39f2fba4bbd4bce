<!-- Puts a speech together. The bots wait while it is open. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SeatCard, Speech, TableState } from '$api/generated';
  import { Button, Dialog, Segmented, Select } from '$lib/components';
  import { table } from '../table.svelte';
  import Chips from './Chips.svelte';
  import { type Draft, ENEMY, FRIEND, GROUNDS, speechOf, type Verb, VERBS } from './speeches';

  interface Props {
    game: TableState;
    me: number;
    verb: Verb;
    onclose: () => void;
  }
  const { game, me, verb, onclose }: Props = $props();

  const { title, kinds } = $derived(VERBS[verb]);
  const fresh = (kind: Speech['kind']): Draft => ({
    kind,
    seat: null,
    other: null,
    character: null,
    ground: 'hunch',
  });
  let draft = $state(untrack(() => fresh(kinds[0]?.value ?? 'claim')));
  let to = $state<number | null>(null);
  const speech = $derived(speechOf(draft, game.minority));

  const option = ({ id, name }: SeatCard): { value: number; label: string } => ({
    value: id,
    label: id === me ? 'Myself' : name,
  });
  const living = $derived(game.view.seats.filter(({ enabled }) => enabled));
  const others = $derived(living.filter(({ id }) => id !== me).map(option));
  const everyPlace = $derived([...game.view.seats, ...game.view.slots].map(option));
  const characters = $derived(
    game.view.claimable.map(({ id, name, icon }) => ({ value: id, label: name, icon })),
  );

  $effect(() => {
    if (untrack(() => game.paused)) return;
    void untrack(() => table.send({ kind: 'set_paused', paused: true }));
    return () => void table.send({ kind: 'set_paused', paused: false });
  });

  async function say(): Promise<void> {
    if (speech && (await table.act({ kind: 'say', from: me, to, speech }))) onclose();
  }
</script>

<Dialog open {title} width={520} {onclose}>
  <div class="form">
    {#if kinds.length > 1}
      <Segmented
        label="What to say"
        hideLabel
        options={kinds}
        bind:value={() => draft.kind, (kind: Speech['kind']) => (draft = fresh(kind))}
      />
    {/if}
    {#if draft.kind === 'claim'}
      <Chips label="I am" options={characters} bind:value={draft.character} />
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
    <Button variant="primary" disabled={!speech || table.busy} onclick={say}>Say it</Button>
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
