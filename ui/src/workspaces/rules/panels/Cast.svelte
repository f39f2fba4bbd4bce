<script lang="ts">
  import type { DealtCharacter } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { Button, Token } from '$lib/components';
  import type { Workbench } from '../workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  const editable = $derived(bench.documents.tree.editable);
  const teams = $derived.by(() => {
    const cast = bench.review?.cast ?? [];
    const names = cast.map(({ team }) => team).filter((name, index, all) => all.indexOf(name) === index);
    return names.map((name) => ({ name, members: cast.filter(({ team }) => team === name) }));
  });

  const inForm = ({ id }: DealtCharacter) =>
    bench.review?.form.characters.find((character) => character.id === id);
</script>

<div class="cast">
  {#if editable}
    <div class="actions">
      <Button variant="primary" icon="ui:user-plus" onclick={() => bench.openForm()}>Add a character</Button>
      <Button onclick={() => bench.openLineups()}>Line-ups</Button>
      <Button
        variant="ghost"
        size="small"
        icon="ui:bot"
        title="How an NPC talks and votes"
        onclick={() => commands.run('rules.new-personality')}
      >
        New personality
      </Button>
    </div>
  {/if}
  {#each teams as { name, members } (name)}
    <section aria-label={name ?? 'Characters'}>
      {#if name}<h3 class="eyebrow">{name}</h3>{/if}
      {#each members as member, index (index)}
        {const written = $derived(editable ? inForm(member) : undefined)}
        <div class="member">
          <button class="rules-row" title="Open its rules" onclick={() => bench.visit(member.place)}>
            <Token name={member.name} icon={member.icon} colour={member.colour} size={38} showName={false} />
            <span class="words" dir="auto">
              <b>{member.name}</b><span class="muted">{member.about}</span>
            </span>
          </button>
          <div class="tools">
            {#if written}
              <Button
                variant="ghost"
                size="small"
                icon="ui:pencil"
                label="Change {member.name} in the form"
                onclick={() => bench.openForm(written)}
              />
            {/if}
            <Button
              variant="ghost"
              size="small"
              icon="ui:play"
              label="Try {member.name}"
              onclick={() => app.send({ to: 'table', kind: 'try-character', character: member.id })}
            />
          </div>
        </div>
      {/each}
    </section>
  {:else}
    <p class="rules-note">The characters that the mode can deal appear here.</p>
  {/each}
</div>

<style>
  .cast {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-2);
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }
  .actions > :global(:last-child) {
    grid-column: span 2;
  }
  h3 {
    padding: 0 var(--space-2) var(--space-1);
  }
  .member {
    display: flex;
    align-items: center;
  }
  .rules-row {
    gap: 10px;
    padding-block: 6px;
  }
  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .words > span {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-xs);
    line-height: 1.35;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  b {
    font-weight: 600;
  }
  .tools {
    display: grid;
  }
</style>
