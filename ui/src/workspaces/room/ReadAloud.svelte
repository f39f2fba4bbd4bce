<script lang="ts">
  import { api } from '$api';
  import type { SpokenLine } from '$api/generated';
  import { table } from '../table/table.svelte';

  let lines = $state.raw<SpokenLine[]>([]);
  $effect(() => {
    let current = table.state !== null;
    // It fails only if the game was closed meanwhile.
    void api.room.lines().then(
      (read) => current && (lines = read),
      () => {},
    );
    return () => (current = false);
  });
  // A scene that has passed without a word needs no explaining.
  const latest = $derived(
    lines.filter(({ kind, fresh }, at) => fresh && (kind !== 'aside' || at === lines.length - 1)),
  );
  const earlier = $derived(lines.filter(({ fresh }) => !fresh));
</script>

{#snippet list(shown: SpokenLine[])}
  {#each shown as { kind, text }, index (index)}
    <p class={kind} dir="auto">{kind === 'aside' ? `Not aloud: ${text}` : text}</p>
  {/each}
{/snippet}

<section aria-label="Read aloud">
  <h3 class="eyebrow">Read aloud</h3>
  {#if earlier.length > 0}
    <details>
      <summary class="muted">Earlier lines</summary>
      {@render list(earlier)}
    </details>
  {/if}
  <div class="fresh" aria-live="polite">{@render list(latest)}</div>
</section>

<style>
  p {
    overflow-wrap: anywhere;
  }
  section,
  .fresh {
    display: grid;
    gap: var(--space-1);
  }
  summary {
    cursor: pointer;
  }
  .fresh {
    padding-left: var(--space-3);
    border-left: 2px solid var(--accent);
  }
  .fresh .say {
    font: 500 var(--text-l) / 1.3 var(--font-display);
  }
  .heading {
    color: var(--accent-strong);
    font-weight: 600;
  }
  .aside {
    color: var(--text-muted);
    font-style: italic;
  }
</style>
