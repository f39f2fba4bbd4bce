<script lang="ts">
  import type { ScriptNote, ScriptView } from '$api/generated';
  import { Button, Prose } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import Note from '../parts/Note.svelte';

  const TONES = { problem: 'bad', advice: 'warn', fact: 'info' } as const;

  const { view }: { view: ScriptView } = $props();

  const lostImages = $derived(
    view.missingImages.lost.map((address) => ({
      message: `No image was found at “${address}”, so a token is drawn. Put it beside the file and import that again.`,
      position: null,
    })),
  );
</script>

{#snippet notes(title: string, list: ScriptNote[])}
  {#if list.length > 0}
    <h3 class="eyebrow">{title}</h3>
    <ul aria-label={title}>
      {#each list as { message, position }, index (index)}
        <li>
          {#if position}<span class="muted">Line {position.line}:</span>{/if}
          <Prose text={message} />
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{@render notes('Mended on import', view.repairs)}

<h3 class="eyebrow">Its make-up</h3>
{#each view.remarks as { weight, text, add }, index (index)}
  {const remedy = $derived(desk.official(add))}
  <Note tone={TONES[weight]} icon={weight === 'advice' ? 'ui:lightbulb' : undefined}>
    {text}
    {#snippet actions()}
      {#if remedy}
        <Button
          size="small"
          title={remedy.ability}
          onclick={() => attempt(() => desk.edit({ kind: 'add', ids: [remedy.id] }))}
        >
          Add the {remedy.name}
        </Button>
      {/if}
    {/snippet}
  </Note>
{/each}

{@render notes('About the file', [...view.script.warnings, ...lostImages])}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: var(--space-4);
  }

  h3 {
    margin-bottom: calc(-1 * var(--space-1));
  }
</style>
