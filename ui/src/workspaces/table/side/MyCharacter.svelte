<script lang="ts">
  import type { LogEntry, SeatCard } from '$api/generated';
  import Things from '../board/Things.svelte';
  import CharacterCard from './CharacterCard.svelte';

  const { me, knowledge }: { me: SeatCard; knowledge: LogEntry[] } = $props();

  const latestFirst = $derived(knowledge.toReversed());
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section aria-label="My character" tabindex="0" style:--colour={me.character?.colour}>
  <CharacterCard
    character={me.character}
    team={me.team}
    size={48}
    lead={me.character ? `${me.name}, you are` : me.name}
    unknown="No character yet"
    dead={!me.enabled}
  />
  <Things piles={me.piles.filter(({ size }) => size > 0)} tracks={me.tracks} cardWidth={48} />
  {#if knowledge.length > 0}
    <details open>
      <summary class="eyebrow">What you have learnt</summary>
      <ul>
        {#each latestFirst as { number, phase, text }, index (number)}
          <li>
            {#if phase && phase !== latestFirst[index - 1]?.phase}<strong>{phase}:</strong>{/if}
            {text}
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    max-height: 46%;
    padding: var(--space-3);
    overflow-y: auto;
    border-bottom: 1px solid var(--border);
    outline-offset: -2px;
    background: linear-gradient(
      color-mix(in srgb, var(--colour, var(--accent)) 14%, var(--surface)),
      var(--surface)
    );
  }
  summary {
    display: list-item;
    cursor: pointer;
  }
  ul {
    display: grid;
    gap: 2px;
    margin: var(--space-1) 0 0;
    padding: 0;
    font-size: var(--text-s);
    font-style: italic;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
