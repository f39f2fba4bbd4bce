<script lang="ts">
  import type { ScriptChange, ScriptTextRun } from '$api/generated';
  import { Badge } from '$lib/components';

  const KINDS = {
    added: { label: 'Added', tone: 'good' },
    removed: { label: 'Removed', tone: 'bad' },
    changed: { label: 'Changed', tone: 'warn' },
    moved: { label: 'Moved', tone: 'info' },
  } as const;

  const { changes }: { changes: ScriptChange[] } = $props();
</script>

{#snippet wording(tag: 'del' | 'ins', runs: ScriptTextRun[])}
  {#if runs.length > 0}
    <dd dir="auto">
      {#each runs as { text, changed }, index (index)}<svelte:element this={changed ? tag : 'span'}>
          {text}
        </svelte:element>{/each}
    </dd>
  {/if}
{/snippet}

<ul aria-label="Changes">
  {#each changes as { kind, subject, fields }, index (index)}
    <li>
      <div><Badge tone={KINDS[kind].tone}>{KINDS[kind].label}</Badge></div>
      <strong dir="auto">{subject}</strong>
      <dl>
        {#each fields as { field, before, after, runs } (field)}
          {#if kind === 'added' || kind === 'removed'}
            <dt class="visually-hidden">{field}</dt>
            <dd dir="auto">{before || after}</dd>
          {:else}
            <dt class="eyebrow">{field}</dt>
            {@render wording('del', runs[0])}
            {@render wording('ins', runs[1])}
          {/if}
        {/each}
      </dl>
    </li>
  {:else}
    <li class="muted same">Nothing has changed.</li>
  {/each}
</ul>

<style>
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 78px 150px minmax(0, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-top: 1px solid var(--border);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .same {
    display: block;
  }

  dd {
    color: var(--text-muted);
  }

  dd + dt {
    margin-top: var(--space-2);
  }

  del {
    background: var(--bad-soft);
    color: var(--bad);
  }

  ins {
    background: var(--good-soft);
    color: var(--good);
    text-decoration: none;
  }
</style>
