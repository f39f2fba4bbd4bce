<!-- The middle of the square: whatever most needs the storyteller's eye. -->
<script lang="ts">
  import type { Grimoire, TableState } from '$api/generated';
  import { Button } from '$lib/components';
  import TimerFace from '../../room/TimerFace.svelte';
  import { reasonForEnding } from '../player-view';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';
  import NightStatus from './NightStatus.svelte';
  import Ruling from './Ruling.svelte';
  import VoteCount from './VoteCount.svelte';

  const { game, table }: { game: Grimoire; table: TableState } = $props();
  const { doomed } = $derived(storyteller);
  const byAbility = $derived(table.view.reminders.some(({ label }) => label.id === 'Triumph'));
</script>

{#snippet tokens(title: string, roles: string[])}
  {#if roles.length > 0}
    <div class="tokens">
      <h3 class="eyebrow">{title}</h3>
      <ul class="g-list g-row">
        {#each roles as role (role)}
          <li class="g-chip">
            <RoleToken id={role} size={22} /><bdi class="truncate">{storyteller.roleName(role)}</bdi>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
{/snippet}

<div class={['g-stack middle', { panel: game.vote !== null || game.is_over || game.question !== null }]}>
  {#if game.is_over}
    <h3 class="big">{table.view.ending?.title}</h3>
    <p dir="auto">{reasonForEnding(table.view)}</p>
    <p class="g-small">The grimoire lies open to everyone.</p>
    <Button variant="primary" onclick={storyteller.prepareAnother}>New game with these seats</Button>
  {:else if game.question && game.question.choices.length > 0}
    {#key game}<Ruling question={game.question} />{/key}
  {:else if game.question}
    <p>{game.question.text}</p>
    <Button variant="primary" onclick={() => storyteller.act({ kind: 'answer' })}>Answer</Button>
  {:else if game.vote}
    <VoteCount vote={game.vote} />
  {:else}
    {#if table.learning !== null}<p role="status">The NPCs are learning the rules…</p>{/if}
    {#if game.automation}<NightStatus automation={game.automation} />{/if}
    {#if table.timer}<TimerFace timer={table.timer} />{/if}
    {#if game.day && !game.day.executed}
      <p class="needed" role="status">
        {#if doomed}<strong>
            <bdi>{doomed.name}</bdi> is about to die.
          </strong>{:else if game.day.storyteller_is_doomed}<strong>
            You are about to be executed.
          </strong>{/if}
        {#if game.day.to_tie > 0}<br />{game.day.to_tie} to tie,{/if}
        {game.day.needed} to execute
      </p>
    {/if}
    {#if game.apparent_winner}
      {const good = $derived(game.apparent_winner === 'Good')}
      <p>
        {byAbility ? 'An ability has decided the game.' : good ? 'No Demon lives.' : 'Only two players live.'}
      </p>
      <Button variant="primary" onclick={() => storyteller.run(good ? 'DeclareGood' : 'DeclareEvil')}>
        {good ? 'Good wins' : 'Evil wins'}
      </Button>
    {/if}
    {@render tokens('In play', game.unseated)}
    {@render tokens('Bluffs', game.bluffs)}
  {/if}
</div>

<style>
  .middle {
    align-items: center;
    padding: var(--space-3);
    text-align: center;
  }
  .big {
    font: 600 var(--text-xxl) / 1.1 var(--font-display);
  }
  .needed {
    font-size: var(--text-l);
  }
  .tokens ul {
    justify-content: center;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  .tokens h3 {
    color: var(--text);
  }
</style>
