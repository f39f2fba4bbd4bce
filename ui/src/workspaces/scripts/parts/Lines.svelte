<script lang="ts">
  import { tick } from 'svelte';
  import { Button, TextField } from '$lib/components';

  interface Props {
    legend: string;
    /** What one line is, as in "Add a reminder". */
    noun: string;
    hint: string;
    lines: string[];
    multiline?: boolean;
  }

  let { legend, noun, hint, lines = $bindable(), multiline }: Props = $props();
  let fieldset: HTMLElement;

  async function add(): Promise<void> {
    lines = [...lines, ''];
    await tick();
    [...fieldset.querySelectorAll<HTMLElement>('.control')].at(-1)?.focus();
  }
</script>

<fieldset bind:this={fieldset}>
  <legend>{legend}</legend>
  <p class="muted">{hint}</p>
  {#each lines as line, index (index)}
    <div>
      <TextField
        label="{legend} {index + 1}"
        hideLabel
        {multiline}
        rows={2}
        bind:value={() => line, (text) => (lines[index] = text)}
      />
      <Button
        variant="ghost"
        icon="ui:x"
        label="Remove {noun} {index + 1}"
        onclick={() => (lines = lines.filter((_, other) => other !== index))}
      />
    </div>
  {/each}
  <span><Button size="small" icon="ui:plus" onclick={add}>Add a {noun}</Button></span>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
    font-size: var(--text-s);
    font-weight: 560;
  }

  p {
    font-size: var(--text-xs);
  }

  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1);
  }
</style>
