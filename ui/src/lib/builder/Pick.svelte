<!-- A select that stands in a sentence, as wide as its answer. -->
<script lang="ts" generics="Value">
  import { Icon } from '$lib/components';
  import { kindOf, type Answer } from './answers';

  interface Props {
    label: string;
    value: Value;
    answers: Answer<Value>[];
    /** Tells the answers apart. */
    key?: (value: Value) => string;
    /** It leads its sentence. */
    strong?: boolean;
    onchange?: () => void;
  }

  let { label, value = $bindable(), answers, key = kindOf, strong = false, onchange }: Props = $props();

  const current = $derived(answers.find((answer) => key(answer.value) === key(value)));
  const headings = $derived([...new Set(answers.map(({ heading }) => heading))]);

  function choose(chosen: string): void {
    const answer = answers.find((it) => key(it.value) === chosen);
    if (!answer || answer === current) return;
    value = $state.snapshot(answer.value) as Value;
    onchange?.();
  }
</script>

{#snippet options(heading: string | undefined)}
  {#each answers.filter((answer) => answer.heading === heading) as answer (key(answer.value))}
    <option value={key(answer.value)} disabled={!!answer.reason}>
      {answer.label}{answer.reason ? ` (${answer.reason})` : ''}
    </option>
  {/each}
{/snippet}

<span class={['pick', { strong, wrong: !current || current.reason }]}>
  <span class="truncate" aria-hidden="true" dir="auto">{current?.label ?? 'choose…'}</span>
  <Icon name="ui:chevron-down" size={13} />
  <select aria-label={label} bind:value={() => key(value), choose}>
    {#if !current}<option value={key(value)} disabled>choose…</option>{/if}
    {#each headings as heading (heading)}
      {#if heading}<optgroup label={heading}>{@render options(heading)}</optgroup>
      {:else}{@render options(heading)}{/if}
    {/each}
  </select>
</span>

<style>
  .pick {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 3px;
    max-width: 330px;
    height: 28px;
    padding: 0 5px 0 8px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-s);
    background: var(--surface-raised);
    color: var(--text);
  }
  .pick:hover {
    border-color: var(--accent);
  }
  .pick:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .strong {
    background: var(--accent-soft);
    font-weight: 600;
  }
  .wrong {
    border-color: var(--bad);
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    appearance: none;
    cursor: pointer;
  }
</style>
