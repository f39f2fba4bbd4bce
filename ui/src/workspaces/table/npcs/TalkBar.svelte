<!-- The person's part in the talk, in the middle of the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type { Speech, TableState } from '$api/generated';
  import { Button } from '$lib/components';
  import { floorWords } from '../../grimoire/player-view';
  import { storyteller } from '../../grimoire/storyteller.svelte';
  import { viewerSeat } from '../datum';
  import { hasNpcs, hasPhones } from '../players';
  import { table } from '../table.svelte';
  import SpeechDialog from './SpeechDialog.svelte';
  import { openQuestion, type Verb, VERBS } from './speeches';

  const { game }: { game: TableState } = $props();

  const BLUFFING = {
    examples: () => api.play.bluffs(),
    rehearse: (speech: Speech) => api.play.rehearse(speech),
  };

  const me = $derived(viewerSeat(game.view.viewer));
  const facesNpcs = $derived(
    game.activity !== 'past' &&
      game.players.some(({ seat, player }) => seat === me && !player.bot) &&
      hasNpcs(game),
  );
  const maySpeak = $derived(facesNpcs && game.view.can_chat);
  /** All who sit at this computer are out of play, so there is nothing left to spoil. */
  const onlyWatches = $derived(
    facesNpcs &&
      game.players.every(
        ({ seat, player }) =>
          player.bot || game.view.seats.some(({ id, enabled }) => id === seat && !enabled),
      ),
  );
  const question = $derived(me === null ? undefined : openQuestion(game.view.log, me));
  const floor = $derived(floorWords(game.view));
  const verbs = Object.keys(VERBS) as Verb[];
  let verb = $state<Verb | null>(null);

  // The bots wait while a speech is put together. Players on phones do not.
  $effect(() => {
    if (verb === null || untrack(() => game.paused || hasPhones(game))) return;
    void untrack(() => table.send({ kind: 'set_paused', paused: true }));
    return () => void table.send({ kind: 'set_paused', paused: false });
  });
</script>

{#if game.learning !== null}
  <progress aria-label="The NPCs learn the rules" max="100" value={game.learning || undefined}></progress>
{:else if onlyWatches && !maySpeak}
  <div class="talk">
    <p class="muted">You are out of play, and do not hear the talk.</p>
    <Button
      size="small"
      icon="ui:eye"
      onclick={() => table.send({ kind: 'view_as', viewer: { kind: 'game_master' } })}
    >
      Hear and see everything
    </Button>
  </div>
{:else if maySpeak || game.talk !== 'none'}
  <div class="talk" role="group" aria-label="Talk">
    {#if maySpeak && question}
      <p class="asked" role="status"><strong>{question.speaker}:</strong> {question.text}</p>
    {:else if game.talk === 'floor_is_open'}
      <p class="muted" role="status">{floor.status}</p>
    {/if}
    {#if maySpeak}
      {#each verbs as each (each)}
        <Button size="small" onclick={() => (verb = each)}>{VERBS[each].title}…</Button>
      {/each}
    {/if}
    {#if game.talk === 'floor_is_open'}
      <Button size="small" variant="ghost" icon="ui:skip-forward" onclick={table.leaveFloor}>
        {floor.leave}
      </Button>
    {:else if game.talk === 'npcs_speak'}
      <Button size="small" variant="ghost" icon="ui:skip-forward" onclick={table.skipTalk}>
        Skip the talk
      </Button>
    {/if}
  </div>
{/if}
{#if verb && me !== null}<SpeechDialog
    view={game.view}
    minority={game.minority}
    retells={storyteller.town !== null}
    bluffing={BLUFFING}
    {me}
    {verb}
    busy={table.busy}
    onact={table.act}
    onclose={() => (verb = null)}
  />{/if}

<style>
  .talk {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
  }
  p {
    flex-basis: 100%;
    margin: 0;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .asked {
    color: var(--accent-strong);
  }
  progress {
    width: 220px;
    height: 6px;
    accent-color: var(--accent);
  }
</style>
