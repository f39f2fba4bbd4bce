<!-- A player's character, what lies before them, whom they know and what they have been told. -->
<script lang="ts">
  import type { PlayerScreen } from '$api/generated';
  import EmblemToken from '../table/board/EmblemToken.svelte';
  import Things from '../table/board/Things.svelte';

  /** `brief` leaves room for a prompt. */
  const { card, brief }: { card: PlayerScreen; brief: boolean } = $props();

  const me = $derived(card.view.seats.find(({ id }) => id === card.seat));
  const known = $derived(
    [...card.view.seats, ...card.view.slots].filter(
      ({ id, character, enabled }) => id !== card.seat && character && enabled,
    ),
  );
  const fresh = $derived(card.secrets.filter(({ fresh }) => fresh));
  const earlier = $derived(card.secrets.filter(({ fresh }) => !fresh));
  const small = $derived(brief || fresh.length > 0);
</script>

{#if me}
  <p class="muted">For <bdi>{me.name}</bdi></p>
  <div class={['part', { small }]}>
    <EmblemToken emblem={me.character} size={small ? 88 : 180} dead={!me.enabled} />
    <div>
      <h2 dir="auto">{me.character?.name ?? 'You are not told your character'}</h2>
      {#if me.team}
        <p class="muted" dir="auto">{me.team.name}{me.team.about && ` · ${me.team.about}`}</p>
      {/if}
      {#if me.character?.about}<p class="ability" dir="auto">{me.character.about}</p>{/if}
    </div>
  </div>
  <Things
    piles={me.piles.filter(({ size }) => size > 0)}
    tracks={me.tracks}
    reminders={me.reminders}
    cardWidth={64}
  />
{/if}
{#if known.length > 0}
  <ul class="known" aria-label="Whom you know">
    {#each known as { id, name, character, sight } (id)}
      <li>
        <EmblemToken emblem={character} size={44} />
        <span>
          <strong dir="auto">{name}</strong>
          <span class="muted" dir="auto">{sight === 'snapshot' ? 'Seen as ' : ''}{character?.name}</span>
        </span>
      </li>
    {/each}
  </ul>
{/if}
<div class="fresh" aria-live="polite">
  {#each fresh as { text }, index (index)}<p class="panel" dir="auto">{text}</p>{/each}
</div>
{#if earlier.length > 0}
  <details>
    <summary class="muted">What you learnt before</summary>
    {#each earlier.toReversed() as { text }, index (index)}<p dir="auto">{text}</p>{/each}
  </details>
{/if}

<style>
  .part,
  .part > div,
  .fresh {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .ability {
    max-width: 640px;
    font-size: var(--text-xl);
    white-space: pre-line;
  }
  .small {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    text-align: start;
  }
  .small > div {
    justify-items: start;
    gap: 0;
  }
  .small .ability {
    font-size: var(--text-m);
  }
  .known {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) var(--space-5);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .known li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    text-align: start;
  }
  .known strong {
    display: block;
    font-size: var(--text-l);
  }
  .fresh p {
    padding: var(--space-3) var(--space-5);
    border-color: var(--accent);
    font: 600 var(--text-xl) / 1.3 var(--font-display);
  }
  summary {
    cursor: pointer;
  }
</style>
