<!-- What a night that runs by itself is waiting for. -->
<script lang="ts">
  import type { GrimoireAutomation } from '$api/generated';
  import { Button } from '$lib/components';
  import { hosting } from '../../hosting/hosting.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { automation }: { automation: GrimoireAutomation } = $props();

  const sharesTheScreen = (seat: number): boolean => !storyteller.isNpc(seat) && !hosting.reaches(seat);
  const informed = $derived(automation.informed.filter(sharesTheScreen));
  const step = $derived(storyteller.game?.checklist.find(({ emblem }) => emblem.id === automation.step));
</script>

{#each automation.choosing as seat (seat)}
  {#if sharesTheScreen(seat)}
    <Button variant="primary" icon="ui:eye" onclick={() => storyteller.show(seat, 'prompt')}>
      Let {storyteller.seatName(seat)} choose
    </Button>
  {:else}
    <p role="status"><bdi>{storyteller.seatName(seat)}</bdi> is choosing…</p>
  {/if}
{/each}
{#if automation.is_handed_over}
  <p role="status"><strong dir="auto">{step?.emblem.name}</strong> is yours to resolve.</p>
{:else if automation.is_before_dawn}
  <p class="dawn" role="status">The night is over. Wake the town when you are ready.</p>
{/if}
{#if informed.length > 0}
  <div class="g-row">
    {#each informed as seat (seat)}
      <Button
        size="small"
        icon="ui:eye"
        aria-label="Show {storyteller.seatName(seat)} what they learn"
        onclick={() => storyteller.show(seat, 'prompt')}
      >
        Tell {storyteller.seatName(seat)}
      </Button>
    {/each}
  </div>
{/if}

<style>
  div {
    justify-content: center;
  }
</style>
