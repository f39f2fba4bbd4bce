<!-- What a game master with one laptop does next: deal, read aloud, tell, and collect answers. -->
<script lang="ts">
  import type { TableState } from '$api/generated';
  import { Button, Menu } from '$lib/components';
  import { count } from '$lib/count';
  import { promptKey } from '../table/board/answering.svelte';
  import Awaited from './Awaited.svelte';
  import { PART, PROMPT } from './cards';
  import NoteField from './NoteField.svelte';
  import ReadAloud from './ReadAloud.svelte';
  import { room } from './room.svelte';
  import { screen } from './screen.svelte';
  import TimerControls from './TimerControls.svelte';
  import TimerFace from './TimerFace.svelte';

  const { game }: { game: TableState } = $props();

  $effect(() => room.follow(game));
  const state = $derived(room.of(game));
  const people = $derived(
    game.players
      .filter(({ player }) => !player.bot)
      .map(({ seat, player }) => ({ id: seat, name: player.name })),
  );
  const playing = $derived(!game.view.ending);
  const unaware = $derived(people.filter(({ id }) => playing && room.seat(game, id)?.is_dealt === false));
  const untold = $derived(
    people.flatMap((player) => {
      const { is_dealt, knows_part, secrets = [] } = room.seat(game, player.id) ?? {};
      const fresh = secrets.flatMap(({ text, fresh }) => (fresh ? text : []));
      if (!knows_part && fresh.length === 0) fresh.push('Their character or side has changed.');
      return playing && is_dealt && fresh.length > 0 ? { ...player, fresh, all: secrets.length } : [];
    }),
  );
  /** A question holds up everything else. */
  const pending = $derived.by(() => {
    const questions = game.view.prompts.filter(({ kind }) => kind.kind === 'question');
    return questions.length > 0 ? questions : game.view.prompts.filter(({ kind }) => kind.kind === 'voting');
  });
  const cards = $derived([
    { title: 'Everyone in turn', icon: 'ui:users', run: () => screen.passRound(PROMPT, people) },
    ...people.map(({ id, name }) => ({ title: name, run: () => screen.show(PROMPT, id) })),
  ]);
</script>

{#if state}
  {#if unaware.length > 0}
    <section class="deal">
      <h3 class="eyebrow">The deal</h3>
      <p>
        {unaware.length > 3 ? count(unaware.length, 'player') : unaware.map(({ name }) => name).join(', ')}
        must still see their character. A cover follows every card.
      </p>
      <Button variant="primary" icon="ui:users" onclick={() => screen.passRound(PART, unaware)}>
        Pass the screen round
      </Button>
    </section>
  {/if}
  {#if untold.length > 0}
    <section aria-label="To tell in private">
      <h3 class="eyebrow">To tell in private</h3>
      {#each untold as { id, name, fresh, all } (id)}
        <div class="untold">
          <p dir="auto" title={fresh.join(' ')}><strong>{name}:</strong> {fresh.join(' ')}</p>
          <Button
            size="small"
            icon="ui:eye"
            label="Show it to {name}"
            onclick={() => screen.show(PART, id)}
          />
          <Button
            size="small"
            variant="ghost"
            icon="ui:check"
            label="{name} knows it already"
            onclick={() => room.send({ kind: 'told', seat: id, secrets: all })}
          />
        </div>
      {/each}
      <div>
        <Button
          size="small"
          icon="ui:users"
          title="So that nobody can tell who has news"
          onclick={() => screen.passRound(PART, people)}
        >
          Pass it to everyone
        </Button>
      </div>
    </section>
  {/if}
  <ReadAloud />
  {#each pending.filter(({ owner }) => owner === null) as prompt (promptKey(prompt))}
    <Awaited prompts={[prompt]} {people} />
  {/each}
  <Awaited prompts={pending.filter(({ owner }) => owner !== null)} {people} />
  <div>
    <Menu label="Show a player’s card" icon="ui:user" variant="plain" size="small" items={cards}>
      Show a player’s card
    </Menu>
  </div>
  <TimerControls />
  {#if game.timer}<TimerFace timer={game.timer} />{/if}
  <NoteField
    note={state.note}
    label="Your notes"
    onsave={(text) => room.send({ kind: 'set_note', seat: null, text })}
  />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .deal {
    padding: var(--space-3);
    border: 1px solid var(--accent);
    border-radius: var(--radius-m);
  }
  .untold p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .untold {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-1);
  }
</style>
