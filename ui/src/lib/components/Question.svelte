<script lang="ts">
  import type { OpenQuestion } from '../ask.svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import TextField from './TextField.svelte';

  const { question }: { question: OpenQuestion } = $props();
  const form = $props.id();

  let text = $derived(question.value ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    question.answer(text.trim());
  }
</script>

<Dialog open title={question.title} onclose={() => question.answer(null)}>
  <form id={form} onsubmit={submit}>
    {#if question.message}<p class="muted">{question.message}</p>{/if}
    {#if question.label}
      <TextField label={question.label} bind:value={text} />
    {/if}
  </form>
  {#snippet actions()}
    <Button variant="ghost" onclick={() => question.answer(null)}>Cancel</Button>
    <Button
      type="submit"
      {form}
      variant={question.danger ? 'danger' : 'primary'}
      disabled={question.label !== undefined && !text.trim()}
    >
      {question.action}
    </Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-4);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
