<!-- Composes an ability, for a script's character and for a mode's alike. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BuilderGame, BuilderProblem, BuilderProposal, BuiltAbility } from '$api/generated';
  import { Button, TextField } from '$lib/components';
  import Cautions from './Cautions.svelte';
  import { setBuilder } from './context';
  import PartCard from './PartCard.svelte';
  import { newPart } from './parts';

  interface Props {
    ability: BuiltAbility;
    game: BuilderGame;
    /** What was last made of the ability. */
    outcome: { problems: BuilderProblem[]; proposal: BuilderProposal } | null;
    /** Beside the button that adds a part. */
    tools?: Snippet;
  }

  let { ability = $bindable(), game, outcome, tools }: Props = $props();

  setBuilder({
    get game() {
      return game;
    },
    get marks() {
      return ability.marks;
    },
    addMark: () =>
      ability.marks.push(ability.marks.length === 0 ? 'Marked' : `Mark ${ability.marks.length + 1}`) - 1,
  });

  const marksInUse = $derived.by(() => {
    const parts = JSON.stringify(ability.parts);
    return ability.marks.flatMap((_, at) => (new RegExp(`"mark":${at}\\b`).test(parts) ? [at] : []));
  });
</script>

<div class="ability-builder">
  {#each ability.parts as part, index (index)}
    <PartCard
      number={index + 1}
      sentence={outcome?.proposal.sentences[index]}
      problem={outcome?.problems.find((problem) => problem.part === index)?.message}
      bind:part={() => part, (it) => (ability.parts[index] = it)}
      onremove={() => ability.parts.splice(index, 1)}
    />
  {/each}
  {#if marksInUse.length > 0}
    <div class="marks">
      {#each marksInUse as at (at)}
        <TextField
          label={marksInUse.length === 1 ? 'The mark is called' : `Mark ${at + 1} is called`}
          placeholder="Marked"
          maxlength={30}
          bind:value={() => ability.marks[at] ?? '', (name) => (ability.marks[at] = name)}
        />
      {/each}
    </div>
  {/if}
  <Cautions cautions={outcome?.proposal.cautions} />
  <div class="tools">
    <Button size="small" icon="ui:plus" onclick={() => ability.parts.push(newPart(game))}>
      {ability.parts.length === 0 ? 'Add an ability' : 'Add a part'}
    </Button>
    {@render tools?.()}
  </div>
</div>

<style>
  .ability-builder {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  .marks {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
</style>
