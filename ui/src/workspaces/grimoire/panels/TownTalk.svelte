<!-- What the NPCs have said today, the latest in sight. -->
<script lang="ts">
  import { Button } from '$lib/components';
  import { table } from '../../table/table.svelte';
  import { storyteller } from '../storyteller.svelte';

  const log = $derived(table.state?.view.log ?? []);
  const today = $derived(
    log
      .slice(log.findLastIndex(({ kind }) => kind === 'phase') + 1)
      .filter(({ kind }) => kind === 'chat' || kind === 'notice'),
  );

  function showLatest(list: HTMLElement): void {
    if (today.length > 0) list.scrollTop = list.scrollHeight;
  }
</script>

<section class="g-stack">
  <h3 class="eyebrow">The town talks</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ol class="g-list g-stack" aria-label="Today’s talk" tabindex="0" {@attach showLatest}>
    {#each today as { number, speaker, listeners, text } (number)}
      <li class={['g-small', { news: !speaker }]} dir="auto">
        {#if speaker}<strong>{speaker}{listeners ? `, to ${listeners} alone` : ''}:</strong>{/if}
        {text}
      </li>
    {/each}
  </ol>
  {#if table.state?.talk === 'npcs_speak'}
    <Button size="small" variant="ghost" icon="ui:skip-forward" onclick={table.skipTalk}>
      Skip the talk
    </Button>
  {:else if !storyteller.isOn('NominationsOpen') && !storyteller.game?.is_over}
    <Button variant="primary" icon="pointing" onclick={() => storyteller.set('NominationsOpen', true)}>
      Let the NPCs nominate
    </Button>
  {/if}
</section>

<style>
  ol {
    gap: var(--space-1);
    height: 30vh;
    overflow-y: auto;
  }
  strong {
    color: var(--text);
  }
  .news {
    color: var(--accent-strong);
  }
</style>
