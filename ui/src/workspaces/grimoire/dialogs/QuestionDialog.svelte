<script lang="ts">
  import type { Datum, GrimoireQuestion } from '$api/generated';
  import { Button, Dialog, TextField } from '$lib/components';
  import Choices from '../Choices.svelte';
  import { isAmong, progressOf, toggled } from '../picks';

  const { question, answer }: { question: GrimoireQuestion; answer: (value: Datum | null) => void } =
    $props();

  const QUICK_WORDS = ['0', '1', '2', '3', 'Yes', 'No', 'Good', 'Evil'];
  const { picks, choices } = $derived(question);
  let picked = $derived(picks ? question.suggested : []);
  let text = $state('');

  function pick(value: Datum): void {
    if (!picks) answer(value);
    else picked = picks.max === 1 && !isAmong(picked, value) ? [value] : toggled(picked, value);
  }

  function say(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim()) answer({ kind: 'text', value: text.trim() });
  }
</script>

{#snippet actions()}
  {#if picks}
    <span class="muted count">
      {progressOf(picked, picks, question.suggested)}
    </span>
    <Button
      variant="primary"
      disabled={picked.length < picks.min}
      onclick={() => answer({ kind: 'list', value: picked })}
    >
      Continue
    </Button>
  {/if}
{/snippet}

<Dialog
  open
  title={question.text}
  width={choices.length > 6 ? 720 : 520}
  onclose={() => answer(null)}
  actions={picks ? actions : undefined}
>
  <div class="g-stack">
    {#if question.heading}<p class="eyebrow" dir="auto">{question.heading}</p>{/if}
    {#if choices.length > 0}
      <Choices
        {choices}
        {picked}
        full={picks !== null && picks.max > 1 && picked.length >= picks.max}
        onpick={pick}
      />
    {:else}
      <form onsubmit={say}>
        <TextField label="Your words" maxlength={2000} bind:value={text} />
        <Button type="submit" variant="primary" disabled={!text.trim()}>Continue</Button>
      </form>
      <div class="g-row">
        {#each QUICK_WORDS as value (value)}
          <Button onclick={() => answer({ kind: 'text', value })}>{value}</Button>
        {/each}
      </div>
    {/if}
  </div>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }
  .count {
    align-self: center;
    margin-right: auto;
  }
</style>
