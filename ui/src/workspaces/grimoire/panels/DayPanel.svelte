<script lang="ts">
  import type { Grimoire, GrimoireDay, GrimoireTask } from '$api/generated';
  import { Button } from '$lib/components';
  import ReadAloud from '../../room/ReadAloud.svelte';
  import TimerControls from '../../room/TimerControls.svelte';
  import { storyteller } from '../storyteller.svelte';
  import Pointing from './Pointing.svelte';
  import SwitchBox from './SwitchBox.svelte';
  import TownTalk from './TownTalk.svelte';

  const { game, day }: { game: Grimoire; day: GrimoireDay } = $props();
  const hasPeople = $derived(storyteller.people.length > 0);
  const hasNpcs = $derived(game.seats.some(({ id }) => storyteller.isNpc(id)));
  const { doomed } = $derived(storyteller);
</script>

{#snippet call(task: GrimoireTask, title: string, question: string, icon: string)}
  <Button {icon} disabled={!storyteller.can(task)} onclick={() => storyteller.chooseAndRun(task, question)}>
    {title}
  </Button>
{/snippet}

<div class="g-panel">
  {#if hasPeople}<ReadAloud />{/if}
  {#if hasNpcs}<TownTalk />{/if}
  <section class="g-stack">
    <h3 class="eyebrow">Votes</h3>
    {@render call('EnterNomination', 'Nominate…', 'Who nominates?', 'pointing')}
    {#if storyteller.can('EnterOverthrow')}
      {@render call('EnterOverthrow', 'Nominate the storyteller…', 'Who nominates you?', 'spell-book')}
    {/if}
    {@render call('EnterExile', 'Call for an exile…', 'Which traveller is to be exiled?', 'exit-door')}
    {@render call('EnterPoll', 'Hold a poll…', 'Who calls the poll? It uses up no vote.', 'ui:hand')}
    <ol class="g-list g-stack results">
      {#each day.results as result, index (index)}<li class="g-small" dir="auto">{result}</li>{/each}
    </ol>
  </section>
  <section class="g-stack">
    <h3 class="eyebrow">Execution</h3>
    {#if day.executed}<p class="g-small">Today’s execution is done.</p>{/if}
    {#if doomed}
      <Button
        variant="danger"
        icon="gibbet"
        disabled={!storyteller.can('Execute')}
        onclick={() => storyteller.runOn('Execute', doomed.id)}
      >
        Execute {doomed.name}
      </Button>
      <Button
        disabled={!storyteller.can('Execute')}
        onclick={() => storyteller.runOn('ExecuteInVain', doomed.id)}
      >
        Executed, but lives
      </Button>
    {:else if day.storyteller_is_doomed && !day.executed}
      <p class="g-small">Ending the day executes you.</p>
    {:else if !day.executed}
      <p class="g-small">Nobody is about to die.</p>
    {/if}
    {#if storyteller.can('ReturnGhostVotes')}
      <Button icon="ghost" onclick={() => storyteller.run('ReturnGhostVotes')}>Return all ghost votes</Button>
    {/if}
  </section>
  <Pointing {game} />
  {#if hasPeople}<TimerControls />{/if}
  <section class="g-stack">
    <h3 class="eyebrow">Today</h3>
    <SwitchBox which="NominationsOpen" label="Players may nominate by themselves" />
    <SwitchBox which="SecretVotes" label="Votes are secret" />
    <SwitchBox
      which="Lenient"
      label="Lift the limits"
      hint="Anyone may nominate or be nominated again, and several may be executed."
    />
  </section>
</div>

<style>
  .results li {
    padding-left: var(--space-2);
    border-left: 2px solid var(--border-strong);
  }
</style>
