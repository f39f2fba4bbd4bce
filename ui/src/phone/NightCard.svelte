<!-- What the storyteller has woken this player for, and the picks that they may watch. -->
<script lang="ts">
  import type { GrimoireCast, PhoneScene, Prompt } from '$api/generated';
  import { Button } from '$lib/components';
  import { Answering } from '../workspaces/table/board/answering.svelte';
  import EmblemToken from '../workspaces/table/board/EmblemToken.svelte';
  import PromptPanel from '../workspaces/table/board/PromptPanel.svelte';
  import { viewerSeat } from '../workspaces/table/datum';
  import CharacterCard from '../workspaces/table/side/CharacterCard.svelte';
  import { isNightPrompt } from './square';
  import { visit } from './visit.svelte';

  const { scene, cast }: { scene: PhoneScene; cast: GrimoireCast } = $props();

  const { card, view } = $derived(scene);
  const me = $derived(viewerSeat(view.viewer));
  const prompts = $derived(view.prompts.filter(isNightPrompt));
  const withoutTallies = (prompt: Prompt): Prompt => ({
    ...prompt,
    choices: prompt.choices.map((choice) => ({ ...choice, votes: null })),
  });
  const answering = new Answering(
    () => prompts.filter(({ owner }) => owner === me).map(withoutTallies),
    (action) => (visit.busy ? Promise.resolve(false) : visit.act(action)),
  );
  const emblem = (id: string) => cast.roles.find((role) => role.emblem.id === id)?.emblem ?? null;

  function picksIn({ owner, choices }: Prompt): [string, string[]] {
    const name = view.seats.find(({ id }) => id === owner)?.name ?? '';
    return [name, choices.filter(({ voters }) => voters.length > 0).map(({ label }) => label)];
  }
  const others = $derived(
    card?.group.length ? card.group : prompts.filter(({ owner }) => owner !== me).map(picksIn),
  );

  const content = $derived(JSON.stringify(card));
  let putAway = $state('');
  $effect(() => {
    if (!card) putAway = '';
  });
</script>

{#if card && putAway === content}
  <div class="again">
    <Button variant="ghost" icon="ui:eye" onclick={() => (putAway = '')}>Look again</Button>
  </div>
{:else if card || others.length > 0}
  <section class="page" aria-label="You are awake">
    <span class="eyebrow">You are awake</span>
    {#if card}
      {#if card.title && card.title !== answering.prompt?.title}<h2 dir="auto">{card.title}</h2>{/if}
      {#if card.text}<p class={['text', { long: card.text.length > 30 }]} dir="auto">{card.text}</p>{/if}
      {#each card.learned as line, index (index)}<p dir="auto">{line}</p>{/each}
      {#if card.players.length > 0}
        <ul class="names">
          {#each card.players as name, index (index)}<li class="panel" dir="auto">{name}</li>{/each}
        </ul>
      {/if}
      {#each card.roles as role (role)}
        <div class="panel role"><CharacterCard character={emblem(role)} team={null} size={44} /></div>
      {/each}
      {#if card.glimpse.length > 0}
        <ol class="plain-list">
          {#each card.glimpse as { player, role, side, alive, believes, reminders }, index (index)}
            <li class="glimpsed">
              <EmblemToken emblem={emblem(role)} size={40} dead={!alive} />
              <span>
                <strong dir="auto">{player}</strong>: {emblem(role)?.name} · {side}{alive ? '' : ' · dead'}
                {#if believes}<span class="muted" dir="auto">Thinks: {emblem(believes)?.name}</span>{/if}
                <span class="muted" dir="auto">{reminders.join(', ')}</span>
              </span>
            </li>
          {/each}
        </ol>
        {#if card.bluffs.length > 0}<p>Bluffs: {card.bluffs.map((id) => emblem(id)?.name).join(', ')}</p>{/if}
      {/if}
    {/if}
    {#each others as [name, picks], index (index)}
      <p role="status"><strong dir="auto">{name}</strong> picks {picks.join(', ') || 'nobody yet'}</p>
    {/each}
    {#if answering.prompt}
      <PromptPanel
        prompt={answering.prompt}
        {view}
        {answering}
        paused={scene.paused}
        busy={visit.busy}
        onact={visit.act}
      />
    {:else if card}
      {#if card.answered}<p class="muted">The storyteller has your answer.</p>{/if}
      <Button size="large" icon="ui:eye-off" onclick={() => (putAway = content)}>Hide this</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    border-bottom: 1px solid var(--border);
    background: var(--bg);
    text-align: center;
  }
  .again {
    background: var(--bg);
    text-align: center;
  }
  .text {
    font: 600 var(--text-xxl) / 1.15 var(--font-display);
    white-space: pre-line;
  }
  .long {
    font-size: var(--text-xl);
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .names li {
    padding: var(--space-2) var(--space-4);
    font: 600 var(--text-xl) / 1.2 var(--font-display);
  }
  .role {
    padding: var(--space-3);
    text-align: start;
  }
  .glimpsed {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    text-align: start;
  }
  .glimpsed .muted {
    display: block;
    font-size: var(--text-s);
  }
</style>
