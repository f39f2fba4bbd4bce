<script lang="ts">
  import { api } from '$api';
  import type { InspectedSection, TableState } from '$api/generated';

  const { game }: { game: TableState } = $props();

  const moment = $derived(
    [game.session, game.timeline.branch, game.timeline.position, game.rules_digest].join(),
  );
  let sections = $state.raw<InspectedSection[]>([]);
  $effect(() => {
    const asked = moment;
    api.play.inspect().then(
      (found) => asked === moment && (sections = found),
      // The game was closed meanwhile.
      () => (sections = []),
    );
  });
</script>

<p class="muted">The game’s machinery, with all its secrets, under the names in the rules.</p>
{#each sections as { title, items } (title)}
  <h3 class="eyebrow">{title} · {items.length || 'none'}</h3>
  {#if items.length > 0}
    <ul class="inspected">
      {#each items as { name, host, details }, index (index)}
        <li>
          <code>{name}</code>
          {#if host}<span class="muted">· {host}</span>{/if}
          {#each details as detail, line (line)}<span class="detail muted">{detail}</span>{/each}
        </li>
      {/each}
    </ul>
  {/if}
{/each}

<style>
  code {
    color: var(--syntax-type);
    font-family: var(--font-mono);
  }
  .detail {
    display: block;
    padding-left: var(--space-3);
    font-size: var(--text-xs);
  }
</style>
