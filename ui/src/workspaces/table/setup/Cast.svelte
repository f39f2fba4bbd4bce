<!-- The line-up: how many of each character, team by team. -->
<script lang="ts">
  import type { LobbyState } from '$api/generated';
  import EmblemToken from '../board/EmblemToken.svelte';
  import Stepper from '../Stepper.svelte';
  import type { Draft } from './draft.svelte';
  import { teamsOf } from './teams';

  const { lobby, draft }: { lobby: LobbyState; draft: Draft } = $props();
</script>

{#each teamsOf(lobby.cast) as team (team.id)}
  <h3 class="eyebrow">{team.name ?? 'Characters'} · {team.size}</h3>
  <ul>
    {#each team.entries as { character, count, can_add, can_remove, problem } (character.id)}
      <li class={{ dealt: count > 0, problem }} title={character.about} style:--colour={character.colour}>
        <span class="token"><EmblemToken emblem={character} size={48} /></span>
        <div class="head">
          <strong>{character.name}</strong>
          <Stepper
            name={character.name}
            value={count}
            canLower={can_remove}
            canRaise={can_add}
            onchange={(count) => draft.edit({ kind: 'count', character: character.id, count })}
          />
        </div>
        {#if problem ?? character.about}<p class="muted">{problem ?? character.about}</p>{/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  h3 {
    margin: var(--space-1) 0 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-2);
    border: 1px dashed var(--border);
    border-radius: var(--radius-m);
  }
  .dealt {
    border: 1px solid color-mix(in srgb, var(--colour, var(--accent)) 55%, var(--border));
    background: color-mix(in srgb, var(--colour, var(--accent)) 8%, var(--surface));
  }
  .problem {
    border-color: var(--bad);
  }
  .token {
    display: flex;
    grid-row: span 2;
  }
  li:not(.dealt) .token {
    filter: grayscale(0.8) opacity(0.6);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .head:last-child {
    grid-row: span 2;
  }
  strong {
    min-width: 0;
    font: 600 var(--text-m) / 1.2 var(--font-display);
    overflow-wrap: anywhere;
  }
  p {
    display: -webkit-box;
    margin: 0 var(--space-1) 0 0;
    overflow: hidden;
    font-size: var(--text-xs);
    line-height: 1.3;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
