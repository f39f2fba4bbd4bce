<script lang="ts">
  import type { GrimoireCard } from '$api/generated';
  import { Button } from '$lib/components';
  import Choices from '../Choices.svelte';
  import { SIDE_COLOURS } from '../data';
  import { progressOf } from '../picks';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { card, seat }: { card: GrimoireCard; seat: number } = $props();
  const { prompt } = $derived(card);
</script>

{#if card.title}<h2 dir="auto">{card.title}</h2>{/if}
{#each card.learned as line, index (index)}<p
    class={card.learned.length > 3 ? 'prompt' : 'text long'}
    dir="auto"
  >
    {line}
  </p>{/each}
{#if card.text}<p class={['text', { long: card.text.length > 30 }]} dir="auto">{card.text}</p>{/if}
{#if card.players.length > 0}
  <ul class="g-list g-row shown">
    {#each card.players as name, index (index)}<li class="name panel" dir="auto">{name}</li>{/each}
  </ul>
{/if}
{#if card.roles.length > 0}
  <ul class="g-list g-row shown">
    {#each card.roles as role (role)}
      <li class="g-tile role">
        <RoleToken id={role} size={prompt ? 72 : 132} /><bdi>{storyteller.roleName(role)}</bdi>
      </li>
    {/each}
  </ul>
{/if}
{#if card.glimpse.length > 0}
  <ol class="g-list g-tiles wide glimpse">
    {#each card.glimpse as { player, role, side, alive, believes, reminders }, index (index)}
      <li class="g-tile">
        <RoleToken id={role} {side} size={60} dead={!alive} colour={SIDE_COLOURS[side]} />
        <strong dir="auto">{player}</strong>
        <span dir="auto">{storyteller.roleName(role)} · {side}{alive ? '' : ' · dead'}</span>
        {#if believes}<span dir="auto">Thinks: {storyteller.roleName(believes)}</span>{/if}
        <span class="muted" dir="auto">{reminders.join(', ')}</span>
      </li>
    {/each}
  </ol>
  {#if card.bluffs.length > 0}<p>Bluffs: {card.bluffs.map(storyteller.roleName).join(', ')}</p>{/if}
{/if}
{#each card.group as [name, picks], index (index)}
  <p class="muted"><bdi>{name}</bdi> picks {picks.join(', ') || 'nobody'}</p>
{/each}
{#if prompt}
  {const { picks, picked } = $derived(prompt)}
  <p class="prompt" dir="auto">{prompt.text}</p>
  <div class="g-stack wide">
    <Choices
      choices={prompt.choices}
      {picked}
      full={picks !== null && picked.length >= picks.max}
      knownDead={prompt.dead}
      onpick={(choice) => storyteller.act({ kind: 'pick', seat, choice })}
    />
  </div>
  {#if picks}
    <p class="muted">{progressOf(picked, picks)}</p>
    <Button
      variant="primary"
      size="large"
      disabled={!prompt.can_finish}
      onclick={() => storyteller.act({ kind: 'submit', seat })}
    >
      {picked.length === 0 && picks.min === 0 ? 'Pass' : 'Choose'}
    </Button>
  {/if}
{:else if card.answered}
  <p class="muted">The storyteller has your answer.</p>
{/if}

<style>
  .text {
    font: 600 48px / 1.15 var(--font-display);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .long {
    font-size: var(--text-xxl);
  }
  .shown {
    justify-content: center;
    gap: var(--space-4);
  }
  .name {
    padding: var(--space-3) var(--space-5);
    font: 600 var(--text-xxl) / 1.2 var(--font-display);
    overflow-wrap: anywhere;
  }
  .role,
  .prompt {
    font-size: var(--text-xl);
  }
  .wide {
    --tile: 110px;

    width: 100%;
  }
  .wide :global(.g-tiles) {
    grid-template-columns: repeat(auto-fit, var(--tile));
    justify-content: center;
  }
  .glimpse {
    --tile: 150px;
  }
</style>
