<script lang="ts">
  import type { ScriptMember, ScriptView } from '$api/generated';
  import { Button, Empty } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import Sortable from '../parts/Sortable.svelte';
  import { NIGHTS, TEAM_IDS, TEAMS } from '../words';
  import Member from './Member.svelte';

  const { view }: { view: ScriptView } = $props();

  const details = $derived(view.script.details);
  const rules = $derived([
    ...details.bootlegger.map((text) => ({ title: '', text })),
    ...view.script.houseRules,
  ]);
  const groups = $derived.by(() => {
    const where = (test: (member: ScriptMember) => boolean): ScriptMember[] =>
      view.script.members.filter(test);
    return [
      { title: 'Not found', colour: 'var(--bad)', members: where(({ origin }) => origin === 'unknown') },
      ...TEAM_IDS.map((team) => ({
        title: TEAMS[team].plural,
        colour: TEAMS[team].colour,
        members: where(({ character }) => character.team === team),
      })),
      {
        title: 'Cards that are never dealt',
        colour: 'var(--border-strong)',
        members: where(({ character, origin }) => !character.team && origin !== 'unknown'),
      },
    ].filter(({ members }) => members.length > 0);
  });

  const arrange = (ids: string[]): Promise<unknown> => desk.edit({ kind: 'arrange', ids });

  /** As on the usual sheets: the first night only, every night, later nights, never. */
  function sortByWaking(members: ScriptMember[]): Promise<unknown> {
    const rank = (id: string): number => {
      const [first, other] = NIGHTS.map(({ field }) =>
        view.script[field].steps.some((step) => step.id === id),
      );
      return first ? (other ? 1 : 0) : other ? 2 : 3;
    };
    return arrange(members.map(({ character }) => character.id).sort((a, b) => rank(a) - rank(b)));
  }
</script>

{#if details.description}<p class="prose muted" dir="auto">{details.description}</p>{/if}

{#each groups as { title, colour, members } (title)}
  <section aria-label={title} style:--team={colour}>
    <header>
      <h3>{title} <span class="muted">{members.length}</span></h3>
      {#if members.length > 2}
        <Button
          variant="ghost"
          size="small"
          icon="ui:clock"
          label="Sort the {title} by when they wake"
          onclick={() => attempt(() => sortByWaking(members))}
        />
      {/if}
    </header>
    <Sortable label={title} items={members} identify={({ character }) => character} onreorder={arrange}>
      {#snippet row(member)}<Member {view} {member} />{/snippet}
    </Sortable>
  </section>
{:else}
  <Empty icon="quill-ink" title="No characters yet">
    {#if view.kind === 'library'}
      <p>Invent one with “New character”, or import a file of homebrew and add it to your library.</p>
    {:else}
      <p>Click characters in the library to put them on the script, or invent one with “New character”.</p>
      <p>A full script has 13 Townsfolk, 4 Outsiders, 4 Minions and 1 to 4 Demons.</p>
    {/if}
  </Empty>
{/each}

{#if rules.length > 0}
  <section aria-label="House rules" style:--team="var(--accent)">
    <header><h3>House rules</h3></header>
    {#each rules as { title, text }, index (index)}
      <p class="prose" dir="auto">
        {#if title}<strong>{title}</strong>{/if} <span class="muted">{text}</span>
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    max-width: 900px;
    margin-inline: auto;
    margin-bottom: var(--space-3);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 32px;
    margin-bottom: var(--space-1);
    padding-inline: var(--space-2) var(--space-1);
    border-bottom: 2px solid var(--team);
  }

  h3 span {
    margin-left: var(--space-1);
    font: var(--text-s) var(--font-text);
  }

  .prose {
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-s);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
