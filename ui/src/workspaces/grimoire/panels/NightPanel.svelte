<script lang="ts">
  import type { Grimoire } from '$api/generated';
  import ReadAloud from '../../room/ReadAloud.svelte';
  import { storyteller } from '../storyteller.svelte';
  import AutomatedStep from './AutomatedStep.svelte';
  import NightStep from './NightStep.svelte';
  import Pointing from './Pointing.svelte';

  const { game }: { game: Grimoire } = $props();

  /** A step that the storyteller opened by hand; else the first that is not ticked off is open. */
  let opened = $state<string | null>(null);
  const current = $derived(opened ?? game.checklist.find((step) => !step.ticked)?.emblem.id);
  const hasPeople = $derived(storyteller.people.length > 0);
  const done = $derived(game.checklist.filter((step) => step.ticked).length);
</script>

<div class="g-panel">
  {#if (done === 0 || game.automation) && hasPeople}<ReadAloud />{/if}
  <section class="g-stack">
    <h3 class="eyebrow">Night order · {done} of {game.checklist.length} done</h3>
    {#each game.executed.flatMap((id) => storyteller.seat(id) ?? []) as { name, role, alive }, index (index)}
      <p class="g-small" dir="auto">
        Executed today: <strong>{name}</strong>, the {storyteller.roleName(role)}{alive ? ', who lives' : ''}.
      </p>
    {/each}
    <ol class="g-list">
      {#each game.checklist as step (step.emblem.id)}
        {#if game.automation && !(game.automation.is_handed_over && game.automation.step === step.emblem.id)}
          <AutomatedStep {step} running={game.automation.step === step.emblem.id} />
        {:else}
          <NightStep
            {step}
            open={game.automation !== null || step.emblem.id === current}
            onopen={() => (opened = step.emblem.id)}
            ontick={() => (opened = null)}
          />{/if}
      {/each}
    </ol>
  </section>
  <Pointing {game} />
</div>
