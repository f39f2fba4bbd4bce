<!-- What an NPC thinks of one seat, and the evidence that weighs most. -->
<script lang="ts">
  import type { SuspicionView } from '$api/generated';

  const { suspicion }: { suspicion: SuspicionView } = $props();
  const { name, enemy, feeling, clues } = $derived(suspicion);

  /** Beyond this, evidence is as good as proof. */
  const DECISIVE = 500;
  function strength(factor: number): string {
    const [sign, times] = factor > 1 ? ['×', factor] : ['÷', 1 / factor];
    if (times > DECISIVE) return factor > 1 ? 'proves' : 'clears';
    return sign + times.toFixed(times < 10 ? 1 : 0);
  }
</script>

<div class="suspicion">
  <p>
    It is <strong>{enemy}%</strong> sure that {name} is an enemy{#if feeling !== 0}, and
      {feeling < 0 ? 'bears a grudge' : 'feels warmly'} ({feeling}){/if}.
  </p>
  {#if clues.length > 0}
    <ul aria-label="Evidence">
      {#each clues as { text, factor }, index (index)}
        <li>
          <span class={['factor', factor > 1 ? 'against' : 'for']}>{strength(factor)}</span>
          {text}
        </li>
      {/each}
    </ul>
    <p class="muted legend">Each changes the odds that {name} is not on the largest side.</p>
  {:else}
    <p class="muted">No single piece of evidence bears on it.</p>
  {/if}
</div>

<style>
  .suspicion,
  .suspicion ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  p {
    margin: 0;
  }
  li {
    display: grid;
    grid-template-columns: 46px minmax(0, 1fr);
  }
  .factor {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .against {
    color: var(--bad);
  }
  .for {
    color: var(--good);
  }
  .legend {
    font-size: var(--text-xs);
  }
</style>
