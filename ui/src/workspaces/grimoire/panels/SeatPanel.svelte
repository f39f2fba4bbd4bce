<script lang="ts">
  import type { Grimoire, GrimoireSeat, GrimoireTask } from '$api/generated';
  import { askNewName } from '$lib/ask.svelte';
  import { Badge, Button, Empty, Icon, Menu } from '$lib/components';
  import ReminderDialog from '../dialogs/ReminderDialog.svelte';
  import RoleToken from '../RoleToken.svelte';
  import { standing } from '../square/standing';
  import { storyteller } from '../storyteller.svelte';
  import FormButton from './FormButton.svelte';
  import NoteField from './NoteField.svelte';
  import SidePicker from './SidePicker.svelte';

  const { game }: { game: Grimoire } = $props();

  const seat = $derived(storyteller.seat(storyteller.selected));
  let reminding = $state(false);

  function tasks({ id, marks, is_impaired }: GrimoireSeat): { task: GrimoireTask; title: string }[] {
    const all: [GrimoireTask, string][] = [
      ['Kill', 'Kill'],
      ['Revive', 'Revive'],
      ['Impair', is_impaired ? 'Make sober and healthy' : 'Make drunk'],
      ['Recast', 'Change character…'],
      ['Mislead', 'Believes to be…'],
      ['EnterNomination', 'Nominates…'],
      ['EnterExile', 'Call for exile…'],
      ['GhostVote', marks.includes('VoteSpent') ? 'Return ghost vote' : 'Take ghost vote'],
      ['Condemn', marks.includes('AboutToDie') ? 'Spare' : 'About to die'],
      ['Execute', 'Execute'],
      ['Dismiss', 'Back to sleep'],
    ];
    return all.filter(([task]) => storyteller.canOn(task, id)).map(([task, title]) => ({ task, title }));
  }

  async function rename({ id, name: former }: GrimoireSeat): Promise<void> {
    const name = await askNewName('Rename the player', former);
    if (name !== null) await storyteller.act({ kind: 'rename', seat: id, name });
  }

  function move(seat: GrimoireSeat, by: number): Promise<boolean> {
    const position = (game.seats.indexOf(seat) + by + game.seats.length) % game.seats.length;
    return storyteller.act({ kind: 'move', seat: seat.id, position });
  }

  function menu(seat: GrimoireSeat) {
    const disabled = game.vote !== null || game.is_over;
    return [
      { title: 'Rename…', icon: 'ui:pencil', run: () => rename(seat) },
      { title: 'Move clockwise', icon: 'ui:redo-2', disabled, run: () => move(seat, 1) },
      { title: 'Move anticlockwise', icon: 'ui:undo-2', disabled, run: () => move(seat, -1) },
      {
        title: 'Leave the game',
        icon: 'exit-door',
        danger: true,
        disabled,
        run: () => storyteller.act({ kind: 'leave', seat: seat.id }),
      },
    ];
  }
</script>

{#if seat}
  {const { id } = $derived(seat)}
  <div class="g-panel">
    <section class="g-stack">
      <div class="head">
        <RoleToken id={seat.role} side={seat.side} size={52} dead={!seat.alive} />
        <div>
          <h3 dir="auto">{seat.name}</h3>
          <p dir="auto">{storyteller.roleName(seat.role)}</p>
        </div>
        <Menu label="More for {seat.name}" items={menu(seat)} />
      </div>
      <p class="g-small" dir="auto">{storyteller.role(seat.role)?.emblem.about}</p>
      <div class="g-row">
        {#if seat.believes}<Badge tone="warn">Thinks: {storyteller.roleName(seat.believes)}</Badge>{/if}
        {#each standing(seat, game) as { icon, title, tone } (title)}<Badge {icon} {tone}>
            {title}
          </Badge>{/each}
      </div>
    </section>
    <div class="g-row">
      {#each tasks(seat) as { task, title } (task)}
        <Button size="small" onclick={() => storyteller.runOn(task, id)}>{title}</Button>
      {/each}
      {#each storyteller.isNpc(id) ? [] : seat.public_abilities as ability (ability.action)}
        <Button size="small" onclick={() => storyteller.use(id, ability)}>
          {ability.title}{ability.options.length > 0 ? '…' : ''}
        </Button>
      {/each}
      {#if !storyteller.isNpc(id)}<Button
          size="small"
          icon="ui:eye"
          disabled={seat.unsynced}
          onclick={() => storyteller.show(id, 'part')}
        >
          Show their token
        </Button>{/if}
      {#if seat.marks.includes('NightCard')}
        <Button size="small" icon="ui:eye" onclick={() => storyteller.show(id, 'prompt')}>
          Show their card
        </Button>
      {/if}
    </div>
    <SidePicker {seat} label="Side" />
    <section class="g-stack">
      <h4 class="eyebrow">Reminders</h4>
      <div class="g-row">
        {#each seat.effects as { source, text } (`${source}:${text}`)}
          <span class="g-chip" title="An ability put it here, and takes it away">
            <RoleToken id={source} size={20} /><span class="truncate" dir="auto">{text}</span>
          </span>
        {/each}
        {#each seat.reminders as token (`${token.source}:${token.text}`)}
          <button
            class="g-chip"
            aria-label="Remove {token.text}"
            onclick={() => storyteller.act({ kind: 'remove_reminder', seat: id, token })}
          >
            <RoleToken id={token.source} size={20} /><span class="truncate" dir="auto">
              {token.text}
            </span><Icon name="ui:x" size={13} />
          </button>
        {/each}
        <Button size="small" icon="ui:plus" disabled={game.is_over} onclick={() => (reminding = true)}>
          Add a reminder
        </Button>
      </div>
    </section>
    {#key id}<NoteField seat={id} note={seat.note} label="Note on this player" />{/key}
    <details open={game.stage === 'night'}>
      <summary class="eyebrow">Send a card</summary>
      <div class="g-stack forms">
        {#each seat.exchanges as line, index (index)}<p class="g-small" dir="auto">{line}</p>{/each}
        {#each seat.forms as form (form.id)}<FormButton
            {form}
            onclick={() => storyteller.wake(id, form)}
          />{/each}
      </div>
    </details>
  </div>
  {#if reminding}<ReminderDialog
      {seat}
      tokens={game.reminders_at_hand}
      onclose={() => (reminding = false)}
    />{/if}
{:else}
  <Empty icon="round-table" title="No seat is chosen">
    <p>Click a seat for its reminders, its life, its character and its side.</p>
  </Empty>
{/if}

<style>
  .head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  summary {
    cursor: pointer;
  }
  .forms {
    gap: var(--space-1);
    margin-top: var(--space-2);
  }
</style>
