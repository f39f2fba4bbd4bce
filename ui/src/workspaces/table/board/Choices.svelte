<script lang="ts">
  import type { Prompt, PromptChoice } from '$api/generated';
  import { TextField } from '$lib/components';
  import { count } from '$lib/count';
  import type { Answering } from './answering.svelte';
  import Card from './Card.svelte';
  import Glyph from './Glyph.svelte';

  interface Props {
    prompt: Prompt;
    answering: Answering;
    nameOf: (seat: number) => string;
  }
  const { prompt, answering, nameOf }: Props = $props();

  /** With more choices than this, they can be searched. */
  const MANY = 24;
  let search = $state('');
  const picked = $derived(answering.picked);
  const lead = $derived(Math.max(1, ...prompt.choices.map(({ votes }) => votes ?? 0)));
  const shown = $derived(
    [...prompt.choices.entries()].filter(([, { label }]) =>
      label.toLowerCase().includes(search.toLowerCase().trim()),
    ),
  );

  function tooltip({ emblem, voters, votes }: PromptChoice): string | undefined {
    if (voters.length > 0)
      return `${count(votes ?? voters.length, 'vote')}: ${voters.map(nameOf).join(', ')}`;
    return emblem?.about ?? undefined;
  }
</script>

{#if prompt.choices.length > MANY}
  <TextField label="Search the choices" placeholder="Search…" hideLabel bind:value={search} />
{/if}
<ul class={{ many: prompt.choices.length > MANY, few: prompt.choices.length <= 4 }}>
  {#each shown as [position, choice] (position)}
    {const isCard = $derived(choice.value.kind === 'card')}
    <li>
      <button
        class={['choice', { card: isCard, truth: choice.truth }]}
        aria-pressed={picked.includes(position)}
        aria-disabled={!answering.canChoose(position)}
        title={tooltip(choice)}
        style:--colour={choice.emblem?.colour}
        style:--share="{(Math.max(0, choice.votes ?? 0) / lead) * 100}%"
        onclick={() => answering.choose(position)}
      >
        {#if isCard}
          <Card card={choice.emblem} width={54} />
          {#if choice.copies > 1}<span class="copies">{choice.copies} in hand</span>{/if}
        {:else}
          {#if choice.emblem}<Glyph emblem={choice.emblem} size={18} initial={false} />{/if}
          <span class="label">{choice.label}</span>
        {/if}
        {#if choice.truth}<span class="tally">true</span>{/if}
        {#if choice.votes}<span class="tally">
            {choice.votes}<span class="visually-hidden"> votes</span>
          </span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    margin: 0;
    padding: 2px;
    list-style: none;
  }
  .choice:has(.copies) {
    flex-direction: column;
  }
  .copies {
    font-size: var(--text-xs);
  }
  .many {
    max-height: 96px;
    overflow-y: auto;
  }
  .few {
    gap: var(--space-2);
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 26px;
    padding: 0 10px;
    border: 1px solid var(--colour, var(--border-strong));
    border-radius: 99px;
    background:
      linear-gradient(to right, var(--accent-soft) var(--share), transparent var(--share)),
      color-mix(in srgb, var(--colour, var(--surface-raised)) 16%, var(--surface-raised));
    color: var(--text);
    font: inherit;
    font-size: var(--text-s);
    cursor: pointer;
    transition: transform var(--quick);
  }
  .few button:not(.card) {
    min-height: 32px;
    padding: 0 var(--space-4);
    font-size: var(--text-m);
  }
  button[aria-disabled='true'] {
    border-color: var(--border);
    cursor: default;
  }
  button[aria-disabled='false']:hover {
    border-color: var(--accent);
    transform: translateY(-1px);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
    font-weight: 600;
  }
  .card {
    padding: 2px;
    border-color: transparent;
    border-radius: 8px;
    background: none;
  }
  .card .tally {
    position: absolute;
    top: -4px;
    right: -4px;
  }
  .label {
    max-width: 150px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tally {
    min-width: 17px;
    margin-right: -5px;
    padding: 0 4px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 17px;
  }
  .truth {
    border-color: var(--good);
  }
</style>
