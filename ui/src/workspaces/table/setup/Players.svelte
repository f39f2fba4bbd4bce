<!-- Who sits where, who is a person, and which characters are pinned. -->
<script lang="ts">
  import type { Brain, GamePlan, LobbyState } from '$api/generated';
  import { Button, Segmented, Select, TextField } from '$lib/components';
  import { isOneLaptop, seatPeople } from '../../room/seating';
  import BrainSelect from '../npcs/BrainSelect.svelte';
  import type { Draft } from './draft.svelte';

  let { lobby, draft, plan = $bindable() }: { lobby: LobbyState; draft: Draft; plan: GamePlan } = $props();

  type Role = 'player' | 'both' | 'master' | 'laptop';
  const ROLES: { value: Role; label: string }[] = [
    { value: 'player', label: 'Play' },
    { value: 'both', label: 'Play and lead' },
    { value: 'master', label: 'Game master' },
    { value: 'laptop', label: 'One laptop' },
  ];
  const ABOUT: Record<Role, string> = {
    player: 'You play the seats marked “You”, and the game runs by itself.',
    both: 'You play, see only what your seat sees, and can start, count and skip votings.',
    master: 'You have no seat, see everything and answer the rules’ questions.',
    laptop: 'You lead people in the room. The screen goes round for the deal and for each secret move.',
  };
  const role = $derived(
    isOneLaptop(plan)
      ? 'laptop'
      : ({ bot: 'player', seated: 'both', unseated: 'master' } as const)[plan.table.game_master],
  );
  const pins = $derived([
    { value: '', label: 'Any character' },
    ...lobby.cast.map(({ character }) => ({ value: character.id, label: character.name })),
  ]);

  const common = $derived.by((): Brain | undefined => {
    const brains = plan.brains.filter((_, seat) => plan.players[seat]?.bot);
    return new Set(brains.map((brain) => JSON.stringify(brain))).size > 1 ? undefined : brains[0];
  });

  function take(chosen: Role): void {
    const leaves = role === 'laptop';
    plan.table.game_master = (
      { player: 'bot', both: 'seated', master: 'unseated', laptop: 'unseated' } as const
    )[chosen];
    if (chosen === 'laptop') seatPeople(plan);
    else if (chosen === 'master' || leaves) for (const player of plan.players) player.bot = true;
    if (chosen !== 'master' && plan.players[0] && plan.players.every(({ bot }) => bot))
      plan.players[0].bot = false;
  }
</script>

<Segmented label="Your part" options={ROLES} bind:value={() => role, take} />
<p class="muted">{ABOUT[role]}</p>
{#if plan.players.some(({ bot }) => bot)}
  <BrainSelect
    label="The bots"
    personalities={lobby.personalities}
    brain={common}
    onchange={(brain) => (plan.brains = plan.players.map(() => ({ ...brain })))}
  />
{/if}
<details open>
  <summary class="eyebrow">Seats</summary>
  <ol class={{ people: plan.players.every(({ bot }) => !bot) }}>
    {#each plan.players as player, seat (seat)}
      <li>
        <span class="number muted">{seat + 1}</span>
        <TextField label="Name of seat {seat + 1}" hideLabel bind:value={player.name} />
        <Button
          size="small"
          variant={player.bot ? 'plain' : 'primary'}
          aria-label="Seat {seat + 1} is played by {player.bot
            ? 'a bot'
            : role === 'laptop'
              ? 'a person'
              : 'you'}"
          title="Change who plays this seat"
          onclick={() => (player.bot = !player.bot)}
        >
          {player.bot ? 'Bot' : role === 'laptop' ? 'Here' : 'You'}
        </Button>
        {#if player.bot}
          <BrainSelect
            label="Personality of seat {seat + 1}"
            hideLabel
            personalities={lobby.personalities}
            brain={plan.brains[seat]}
            onchange={(brain) => (plan.brains[seat] = brain)}
          />
        {:else}<span></span>{/if}
        <Select
          label="Character of seat {seat + 1}"
          hideLabel
          options={pins}
          bind:value={
            () => plan.pins[seat] ?? '',
            (id: string) => draft.edit({ kind: 'pin', seat, character: id || null })
          }
        />
      </li>
    {/each}
  </ol>
</details>

<style>
  p {
    margin: calc(-1 * var(--space-1)) 0 0;
    font-size: var(--text-s);
  }
  summary {
    display: list-item;
    cursor: pointer;
  }
  ol {
    display: grid;
    gap: var(--space-1);
    margin: var(--space-2) 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 16px minmax(0, 0.8fr) 44px minmax(0, 1.15fr) minmax(0, 1.4fr);
    align-items: center;
    gap: 6px;
  }
  li :global(select) {
    padding-inline: 6px 24px;
    font-size: var(--text-s);
  }
  .people li {
    grid-template-columns: 16px minmax(0, 1fr) 44px 0 minmax(0, 1fr);
  }
  .number {
    font-size: var(--text-xs);
    text-align: right;
  }
</style>
