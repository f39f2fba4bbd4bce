<script lang="ts">
  import type { DraftSeat, GrimoireCast } from '$api/generated';
  import { Button, NumberField, Select, TextField } from '$lib/components';
  import Sortable from '../../scripts/parts/Sortable.svelte';
  import { knownNames } from '../../room/names';
  import BrainSelect from '../../table/npcs/BrainSelect.svelte';
  import { ANY_NPC } from './first-draft';
  import { defaultName, type Drafting } from './drafting.svelte';

  const { drafting, cast }: { drafting: Drafting; cast: GrimoireCast } = $props();

  const [FEWEST, MOST] = [5, 20];
  const { seats } = $derived(drafting.draft);
  const people = $derived(seats.filter(({ bot }) => !bot));
  const npcs = $derived(seats.filter(({ bot }) => bot));
  const playable = $derived(cast.roles.filter(({ has_rules }) => has_rules || !drafting.isSecret));
  const absent = $derived(knownNames.value.filter((name) => !seats.some((seat) => seat.name === name)));
  const handed = $derived([
    { value: null, label: 'From the bag' },
    ...playable
      .filter(({ team }) => team === 'Traveller')
      .map(({ emblem }) => ({ value: emblem.id, label: `Traveller: ${emblem.name}` })),
    ...playable
      .filter(({ team }) => ['Townsfolk', 'Outsider', 'Minion', 'Demon'].includes(team))
      .map(({ emblem }) => ({ value: emblem.id, label: emblem.name })),
  ]);

  /** A seat keeps its key while it is renamed or moved. */
  const keys = new WeakMap<DraftSeat, string>();
  let keysGiven = 0;
  function identify(seat: DraftSeat): { id: string; name: string } {
    const id = keys.get(seat) ?? String(keysGiven++);
    keys.set(seat, id);
    return { id, name: seat.name || defaultName(seats.indexOf(seat)) };
  }

  const reorder = (ids: string[]): Promise<void> =>
    drafting.change(
      (draft) => (draft.seats = ids.flatMap((id) => seats.filter((seat) => identify(seat).id === id))),
    );

  const resize = (length: number): Promise<void> =>
    drafting.change(
      (draft) =>
        (draft.seats = Array.from(
          { length },
          (_, index) => seats[index] ?? { name: '', role: null, bot: seats.at(-1)?.bot ?? null },
        )),
    );

  function seatPlayer(name: string): void {
    const free = seats.find((seat) => !seat.name.trim() && !seat.bot);
    if (free) free.name = name;
    else if (seats.length < MOST)
      void drafting.change((draft) => draft.seats.push({ name, role: null, bot: null }));
  }
</script>

<section class="g-panel" aria-label="Seats">
  <NumberField label="Seats, clockwise" min={FEWEST} max={MOST} value={seats.length} onchange={resize} />
  {#if drafting.isSecret && people.length === 1 && people[0]}
    {const me = $derived(people[0])}
    <Select
      label="I play"
      options={[{ value: null, label: 'Whatever I draw' }, ...handed.slice(1)]}
      value={me.role}
      onchange={(role) => drafting.hand(me, role)}
    />
  {/if}
  {#if npcs[0]}
    <BrainSelect
      label="The NPCs"
      personalities={cast.personalities}
      brain={npcs[0].bot ?? undefined}
      onchange={(brain) => npcs.forEach((seat) => (seat.bot = brain))}
    />
  {/if}
  <Sortable label="The seats in order" items={seats} {identify} onreorder={reorder}>
    {#snippet row(seat)}
      {const index = $derived(seats.indexOf(seat))}
      <div class="seat">
        <TextField
          label="Name in seat {index + 1}"
          hideLabel
          placeholder={seat.bot ? 'An NPC' : people.length === 1 ? 'You' : defaultName(index)}
          maxlength={60}
          bind:value={seat.name}
        />
        <Select
          label="Token of seat {index + 1}"
          hideLabel
          options={handed}
          value={seat.role}
          onchange={(role) => drafting.hand(seat, role)}
        />
        <Button
          size="small"
          variant={seat.bot ? 'ghost' : 'plain'}
          icon={seat.bot ? 'ui:bot' : 'ui:user'}
          label={seat.bot ? `Give seat ${index + 1} to a person` : `Give seat ${index + 1} to an NPC`}
          onclick={() => (seat.bot = seat.bot ? null : (npcs[0]?.bot ?? ANY_NPC))}
        />
        <Button
          size="small"
          variant="ghost"
          icon="ui:x"
          label="Remove seat {index + 1}"
          disabled={seats.length <= FEWEST}
          onclick={() => drafting.change((draft) => draft.seats.splice(index, 1))}
        />
      </div>
    {/snippet}
  </Sortable>
  {#if absent.length > 0 && people.length > 1}
    <div class="g-stack">
      <h3 class="eyebrow">Played before</h3>
      <div class="g-row">
        {#each absent as name (name)}<Button size="small" icon="ui:plus" onclick={() => seatPlayer(name)}>
            {name}
          </Button>{/each}
      </div>
    </div>
  {/if}
</section>

<style>
  section {
    border-right: 1px solid var(--border);
    background: var(--surface);
  }
  .seat {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr) auto auto;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
</style>
