<!-- Passes on what a player has learned, or makes up what another character would have. -->
<script lang="ts" module>
  import type { Bluff, Speech } from '$api/generated';

  /** What it takes to make something up. */
  export interface Bluffing {
    examples: () => Promise<Bluff[]>;
    rehearse: (speech: Speech) => Promise<string>;
  }
</script>

<script lang="ts">
  import type { TableView } from '$api/generated';
  import { Select } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import LearnedField from './LearnedField.svelte';

  interface Props {
    view: TableView;
    bluffing: Bluffing | undefined;
    speech: Speech | null;
  }

  let { view, bluffing, speech = $bindable() }: Props = $props();

  let examples = $state.raw<{ label: string; speech: Speech }[]>([]);
  let words = $state('');
  let chosen = $state<number | null>(null);

  const sources = $derived([
    ...view.knowledge
      .toReversed()
      .flatMap(({ phase, text, retelling }) =>
        retelling ? [{ label: phase ? `${phase}: ${text}` : text, speech: retelling, isMadeUp: false }] : [],
      ),
    ...examples.map((example) => ({ ...example, isMadeUp: true })),
  ]);

  async function readExamples({ examples: read, rehearse }: Bluffing): Promise<void> {
    const named = async ({ character, speech }: Bluff) => ({
      label: `Make it up, as the ${character.name}: “${await rehearse(speech)}”`,
      speech,
    });
    examples = await Promise.all((await read()).map(named));
  }

  $effect(() => void (bluffing && attempt(() => readExamples(bluffing))));
  $effect(() => {
    const asked = speech;
    if (asked) bluffing?.rehearse(asked).then((text) => asked === speech && (words = text), console.error);
  });
</script>

<Select
  label="What to tell"
  options={[
    { value: null, label: sources.length > 0 ? 'Choose…' : 'You have learned nothing yet', disabled: true },
    ...sources.map(({ label }, value) => ({ value, label })),
  ]}
  bind:value={chosen}
  onchange={(index) => (speech = sources[index ?? -1]?.speech ?? null)}
/>
{#if speech?.kind === 'learned' && sources[chosen ?? -1]?.isMadeUp}
  {const said = $derived(speech)}
  {#each said.question.arguments as value, index (index)}
    <LearnedField
      {view}
      {value}
      label="About"
      onchange={(to) =>
        (speech = {
          ...said,
          question: { ...said.question, arguments: said.question.arguments.with(index, to) },
        })}
    />
  {/each}
  {#if said.question.arguments.every(({ kind }) => kind !== 'character')}
    <LearnedField
      {view}
      value={said.answer}
      label="I learned"
      onchange={(answer) => (speech = { ...said, answer })}
    />
  {/if}
{/if}
{#if speech && words}<p role="status" dir="auto">“{words}”</p>{/if}

<style>
  p {
    font-style: italic;
  }
</style>
