<!-- A line-up as tokens, with what can be done with it. -->
<script lang="ts">
  import type { LabLineupPart } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { Button, Token } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { lab } from '../lab.svelte';
  import { playLineup, studyLineup } from '../leads';

  const { parts }: { parts: LabLineupPart[] } = $props();
  const lineup = $derived(parts.flatMap(({ character, count }) => Array<string>(count).fill(character)));
  const follow = (lead: typeof playLineup): unknown => attempt(() => lab.shown && lead(lab.shown, lineup));
</script>

<div class="lineup">
  <ul>
    {#each parts as { character, subject, count } (character)}
      <li>
        <Token {...subject} size={22} decorative />
        <span dir="auto">{count > 1 ? `${count} × ` : ''}{subject.name}</span>
      </li>
    {/each}
  </ul>
  <div class="actions">
    <Button size="small" icon="ui:play" onclick={() => follow(playLineup)}>Play it</Button>
    <Button
      size="small"
      variant="ghost"
      icon="ui:flask-conical"
      disabled={lab.running !== null}
      onclick={() => follow(studyLineup)}
    >
      Study it
    </Button>
    {#if app.mode?.editable && lab.shown?.summary.is_of_open_mode}
      <Button
        size="small"
        variant="ghost"
        icon="ui:check"
        title="Make it the mode’s line-up for this many players"
        onclick={() => app.send({ to: 'rules', kind: 'lineup', lineup })}
      >
        Adopt it…
      </Button>
    {/if}
  </div>
</div>

<style>
  .lineup {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  ul {
    display: flex;
    flex: 1 1 50%;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    margin: 0;
    padding: 0;
    font-size: var(--text-s);
    list-style: none;
  }

  li,
  li span {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  .actions {
    display: flex;
    gap: var(--space-1);
  }
</style>
