<script lang="ts">
  import type { Grimoire, GrimoireRole } from '$api/generated';
  import { Button } from '$lib/components';
  import { UNOFFICIAL } from '$lib/disclaimer';
  import { byTeam, roleDatum } from '../data';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';
  import NoteField from './NoteField.svelte';

  const { game }: { game: Grimoire } = $props();

  const holders = (role: string): string[] =>
    game.seats.filter((seat) => seat.role === role).map((seat) => seat.name);
  const listed = $derived(
    storyteller.cast?.roles.filter(
      ({ emblem: { id }, on_script }) => !game.unseated.includes(id) && (on_script || holders(id).length > 0),
    ) ?? [],
  );
</script>

{#snippet entry({ emblem }: GrimoireRole)}
  <RoleToken id={emblem.id} size={30} />
  <p class="g-small" dir="auto">
    <strong>{emblem.name}</strong> <em>{holders(emblem.id).join(', ')}</em><br />{emblem.about}
  </p>
{/snippet}

<div class="g-panel">
  <NoteField seat={null} note={game.note} label="Notes on the game" />
  <section class="g-stack">
    <h3 class="eyebrow">In play without a seat</h3>
    {#each game.unseated.flatMap((id) => storyteller.role(id) ?? []) as role (role.emblem.id)}
      <div class="entry">
        {@render entry(role)}
        <Button
          size="small"
          variant="ghost"
          icon="ui:x"
          label="Take {role.emblem.name} out of play"
          onclick={() => storyteller.run('Banish', roleDatum(role.emblem.id))}
        />
      </div>
    {/each}
    <div class="g-row">
      <Button
        size="small"
        icon="ui:plus"
        disabled={!storyteller.can('Summon')}
        onclick={() => storyteller.chooseAndRun('Summon', 'What comes into play?')}
      >
        Fabled or loric…
      </Button>
      <Button
        size="small"
        disabled={!storyteller.can('ChooseBluffs')}
        onclick={() => storyteller.run('ChooseBluffs')}
      >
        Change the bluffs…
      </Button>
    </div>
  </section>
  {#if storyteller.cast?.notes.length}
    <section class="g-stack">
      <h3 class="eyebrow">Jinxes and house rules</h3>
      {#each storyteller.cast.notes as { id, name, about } (id)}
        <p class="g-small" dir="auto"><strong>{name}</strong><br />{about}</p>
      {/each}
    </section>
  {/if}
  {#each byTeam(listed, (role) => role) as { title, items } (title)}
    <section class="g-stack">
      <h3 class="eyebrow">{title}</h3>
      {#each items as role (role.emblem.id)}<div class="entry">{@render entry(role)}</div>{/each}
    </section>
  {/each}
  <p class="g-small">{UNOFFICIAL}</p>
</div>

<style>
  .entry {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }
  strong {
    color: var(--text);
  }
  em {
    color: var(--accent-strong);
    font-style: normal;
  }
</style>
