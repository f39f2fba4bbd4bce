<script lang="ts">
  import type { PromptChoice, SeatCard } from '$api/generated';
  import { Icon } from '$lib/components';
  import { count } from '$lib/count';
  import EmblemToken from './EmblemToken.svelte';
  import type { Place } from './layout';
  import Reminders from './Reminders.svelte';

  interface Props {
    card: SeatCard;
    size: number;
    /** Where its reminders lie; under the name if `null`. */
    inward: Place['inward'] | null;
    /** Reminders have room for their names. */
    roomy: boolean;
    mine: boolean;
    bot: boolean;
    /** How things stand with a player who is not connected. */
    away?: 'away' | 'an NPC stands in' | null;
    /** The character that it says it has. */
    claim?: string | undefined;
    choosable: boolean;
    selected: boolean;
    awaited: boolean;
    winner: boolean;
    /** The votes that it has received. */
    votes: number;
    /** Its own vote, where that is not for a seat. */
    vote: PromptChoice | undefined;
    onclick: () => void;
    /** On a right click, which works while a left click would choose the seat. */
    oninspect: () => void;
  }
  const {
    card,
    size,
    inward,
    roomy,
    mine,
    bot,
    away = null,
    claim,
    choosable,
    selected,
    awaited,
    winner,
    votes,
    vote,
    onclick,
    oninspect,
  }: Props = $props();

  const doubtful = $derived(card.sight === 'appearance' || card.sight === 'snapshot');
  const role = $derived(card.character && card.character.name + (doubtful ? '?' : ''));
  const description = $derived(
    [
      choosable ? `Choose ${card.name}` : card.name,
      mine && 'you',
      card.character && `${doubtful ? 'seen as ' : ''}${card.character.name}`,
      card.dealt && `was dealt ${card.dealt.name}`,
      card.team?.name,
      claim && `claims ${claim}`,
      bot && 'a bot',
      away,
      !card.enabled && 'out of play',
      winner && 'a winner',
      votes !== 0 && count(votes, 'vote'),
      vote && `voted ${vote.label}`,
      awaited && 'has yet to vote',
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div class={['seat', { small: size < 48 }]} data-seat={card.id} style:--size="{size}px">
  <button
    class={{ choosable, mine, out: !card.enabled }}
    title={description}
    {onclick}
    oncontextmenu={(event) => {
      event.preventDefault();
      oninspect();
    }}
  >
    <span class="visually-hidden">{description}</span>
    <span class={['token', { awaited, winner }]} aria-hidden="true">
      <EmblemToken emblem={card.character} {size} dead={!card.enabled} {selected} />
      {#if votes !== 0}{#key votes}<span class="votes">{votes}</span>{/key}{/if}
      {#if away}<span class="away">{away === 'away' ? 'away' : 'NPC'}</span>{/if}
      {#if winner}<span class="laurel">
          <Icon name="laurel-crown" size={Math.max(14, size * 0.3)} />
        </span>{/if}
    </span>
    <span class="plate" aria-hidden="true">
      <span class="name" dir="auto">{card.name}</span>
      {#if role}<span class="role">{role}</span>{/if}
      {#if card.dealt}<span class="dealt">was {card.dealt.name}</span>
      {:else if claim}<span class="claim">“{claim}”</span>{/if}
    </span>
  </button>
  <Reminders {card} {inward} {roomy} {vote} />
</div>

<style>
  .seat {
    position: relative;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    height: calc(var(--size) + 30px);
    padding: 0;
    border: 0;
    border-radius: var(--radius-m);
    background: none;
    color: var(--text);
    font: inherit;
    cursor: pointer;
  }
  .token {
    position: relative;
    display: flex;
    border-radius: 50%;
    transition: transform var(--quick);
  }
  .awaited::before {
    position: absolute;
    inset: -5px;
    border: 2px dotted var(--text-muted);
    border-radius: 50%;
    content: '';
  }
  .choosable .token,
  .winner {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 0 5px color-mix(in srgb, var(--accent) 20%, transparent),
      0 0 0 8px color-mix(in srgb, var(--accent) 9%, transparent);
  }
  button:hover .token {
    transform: scale(1.06);
  }
  .plate {
    z-index: 1;
    display: grid;
    width: max-content;
    max-width: var(--plate, 100%);
    margin-top: -3px;
    padding: 0 7px 1px;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--surface);
    line-height: 1.22;
  }
  .small .plate {
    padding-inline: 3px;
  }
  .mine .plate {
    border-color: var(--accent);
  }
  .name,
  .role,
  .claim,
  .dealt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-size: 13px;
    font-weight: 600;
  }
  .role,
  .dealt {
    color: var(--text-muted);
    font-size: 11px;
  }
  .claim {
    padding-inline: 2px;
    color: var(--accent-strong);
    font-size: 11px;
    font-style: italic;
  }
  .small .name {
    font-size: 12px;
  }
  .small :is(.role, .claim, .dealt) {
    font-size: 10px;
  }
  .out .name {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .votes,
  .laurel {
    position: absolute;
    top: -4px;
    right: -8px;
    display: grid;
    place-items: center;
    min-width: 22px;
    min-height: 22px;
    padding: 0 3px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 13px;
    font-weight: 700;
    animation: land var(--quick) ease-out;
  }
  .away {
    position: absolute;
    top: -4px;
    left: -14px;
    padding: 0 5px;
    border: 1px solid var(--warn);
    border-radius: 99px;
    background: var(--surface);
    color: var(--warn);
    font-size: 11px;
    font-weight: 600;
  }
  .small .votes {
    min-width: 17px;
    min-height: 17px;
    font-size: 11px;
    line-height: 1;
  }
  .laurel {
    padding: 3px;
  }
  @keyframes land {
    from {
      transform: scale(1.6);
    }
  }
</style>
