<script lang="ts">
  import type { Place } from '$api/generated';
  import { Icon } from '$lib/components';
  import { iconOf } from '../paths';

  let { places, label, onvisit }: { places: Place[]; label: string; onvisit: (place: Place) => void } =
    $props();
</script>

<ul class="rules-list" aria-label={label}>
  {#each places as place, index (index)}
    {#if place.file !== places[index - 1]?.file}
      <li class="file" title={place.file}>
        <Icon name={iconOf(place.file)} size={13} /><span class="rules-fill">{place.file}</span>
      </li>
    {/if}
    <li>
      <button class="rules-row" onclick={() => onvisit(place)}>
        <span class="rules-aside">{place.range.start.line + 1}</span>
        <code>
          <span class="before">{place.before}</span><mark>{place.text}</mark><span class="after">
            {place.after}
          </span>
        </code>
      </button>
    </li>
  {/each}
</ul>

<style>
  .file {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: var(--space-2) var(--space-2) var(--space-1);
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .rules-aside {
    min-width: 3ch;
    text-align: right;
  }
  /* The line gives way at both ends, so that the match stays in sight. */
  .before {
    display: flex;
    flex: none;
    justify-content: flex-end;
    max-width: 35%;
    overflow: hidden;
  }
  .after {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  code {
    display: flex;
    flex: 1;
    overflow: hidden;
    font-variant-ligatures: none;
    white-space: pre;
    font-family: var(--font-mono);
    font-size: var(--text-xs);
  }
  mark {
    border-radius: 2px;
    background: var(--accent-soft);
    color: var(--accent-strong);
  }
</style>
