<!-- Those who ask, those who sit and those who watch. -->
<script lang="ts">
  import type { HostedPhone, HostedSeat, HostStatus } from '$api/generated';
  import { confirm } from '$lib/ask.svelte';
  import { Badge, Button, Menu } from '$lib/components';
  import { describeSeat, hosting } from './hosting.svelte';

  const { status }: { status: HostStatus } = $props();

  const placeable = $derived(status.asking.filter(({ watch, proposed }) => watch || proposed !== null));
  const title = (seat: HostedSeat): string => `${status.seats.indexOf(seat) + 1}. ${seat.name}`;
  const admit = (person: number, seat: number | null): Promise<void> =>
    hosting.send({ kind: 'admit', person, seat });

  async function admitAll(): Promise<void> {
    for (const { person, proposed } of placeable) await admit(person, proposed);
  }

  async function give(person: number, name: string, { seat, phone }: HostedSeat): Promise<void> {
    const message = `${name} learns all that ${phone?.name} knew, and the old phone no longer opens the seat.`;
    if (!phone || (await confirm({ title: 'Give the seat away?', message, action: 'Give the seat' })))
      await admit(person, seat);
  }

  const seatsFor = (person: number, name: string) =>
    status.seats
      .filter(({ phone }) => !phone?.connected)
      .map((seat) => ({
        title: `${title(seat)} (${describeSeat(seat)})`,
        run: () => give(person, name, seat),
      }));

  async function remove({ person, name }: HostedPhone): Promise<void> {
    const message = 'Their phone no longer opens the seat. You can admit them again if they ask.';
    if (await confirm({ title: `Remove ${name}?`, message, action: 'Remove' }))
      await hosting.send({ kind: 'remove', person });
  }
</script>

{#snippet seatMenu(person: number, name: string)}
  <Menu
    label="Choose a seat for {name}"
    size="small"
    icon="ui:chevron-down"
    items={[...seatsFor(person, name), { title: 'As a guest', run: () => admit(person, null) }]}
  >
    Seat
  </Menu>
{/snippet}

<div class="company">
  {#if status.problem}<p class="problem" role="alert">{status.problem}</p>{/if}
  <div class="heading">
    <h3 class="eyebrow">At the door</h3>
    {#if placeable.length > 1}<Button size="small" variant="primary" onclick={admitAll}>
        Admit all
      </Button>{/if}
  </div>
  <ul aria-label="At the door">
    {#each status.asking as { person, name, watch, proposed } (person)}
      {const seat = $derived(status.seats.find((it) => it.seat === proposed))}
      <li data-visitor={name}>
        <strong class="truncate" dir="auto">{name}</strong>
        {#if watch || seat}
          <Button size="small" variant="primary" onclick={() => admit(person, proposed)}>
            {seat ? `Admit to seat ${status.seats.indexOf(seat) + 1}` : 'Let watch'}
          </Button>
        {/if}
        {@render seatMenu(person, name)}
        <Button
          size="small"
          variant="ghost"
          icon="ui:x"
          label="Turn {name} down"
          onclick={() => hosting.send({ kind: 'remove', person })}
        />
      </li>
    {:else}
      <li class="muted">Whoever opens the link and gives a name appears here.</li>
    {/each}
  </ul>

  <h3 class="eyebrow">Seats</h3>
  <ul aria-label="Seats">
    {#each status.seats as seat (seat.seat)}
      {const { phone } = $derived(seat)}
      <li data-hosted-seat={seat.name}>
        <span class="truncate" dir="auto">{title(seat)}</span>
        {#if phone && !phone.connected && !seat.stand_in && !seat.bot}
          <Button size="small" onclick={() => hosting.send({ kind: 'stand_in', seat: seat.seat })}>
            Let an NPC stand in
          </Button>
        {/if}
        <Badge tone={phone ? (phone.connected ? 'good' : 'warn') : 'neutral'}>{describeSeat(seat)}</Badge>
        {#if phone}
          <Button
            size="small"
            variant="ghost"
            icon="ui:x"
            label="Remove {phone.name}"
            onclick={() => remove(phone)}
          />
        {/if}
      </li>
    {:else}
      <li class="muted">No game is on the table. Everyone stays in for the next one.</li>
    {/each}
  </ul>

  {#if status.guests.length > 0}
    <h3 class="eyebrow">Guests</h3>
    <ul aria-label="Guests">
      {#each status.guests as { person, name, connected } (person)}
        <li>
          <span class="truncate" dir="auto">{name}</span>
          {#if !connected}<Badge>Not connected</Badge>{/if}
          {@render seatMenu(person, name)}
          <Button
            size="small"
            variant="ghost"
            icon="ui:x"
            label="Remove {name}"
            onclick={() => hosting.send({ kind: 'remove', person })}
          />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .company {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .heading,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  ul {
    margin: 0 0 var(--space-3);
    padding: 0;
    list-style: none;
  }
  li {
    min-height: 36px;
    border-top: 1px solid var(--border);
  }
  .truncate {
    flex: 1;
  }
  .problem {
    color: var(--bad);
  }
</style>
