<script lang="ts">
  import type { TestResult } from '$api/generated';
  import { Icon, Prose } from '$lib/components';
  import { lineRange } from '../code/positions';
  import type { Workbench } from '../workbench.svelte';

  let { bench, results, broken }: { bench: Workbench; results: TestResult[] | null; broken: boolean } =
    $props();

  const failed = (result: TestResult): number => Number(result.failures.length > 0);
  const failuresFirst = $derived([...(results ?? [])].sort((a, b) => failed(b) - failed(a)));
  const open = (file: string, line: number): void => bench.visit({ file, range: lineRange(line) });
</script>

{#if broken}
  <p class="rules-note">The tests run again once the saved rules have no errors.</p>
{:else if results === null}
  <p class="rules-note">Running the tests…</p>
{:else if results.length === 0}
  <p class="rules-note">
    No tests yet. Play at the table and choose “Save as test”. Tests run each time you save.
  </p>
{:else}
  <ul class="rules-list" aria-label="Tests">
    {#each failuresFirst as result, index (index)}
      {const verdict = $derived(failed(result) ? 'failed' : 'passed')}
      <li>
        <button class="rules-row" onclick={() => open(result.file, result.line)}>
          <span class="rules-verdict" data-verdict={verdict} role="img" aria-label={verdict}>
            <Icon name={failed(result) ? 'ui:circle-x' : 'ui:check'} size={15} />
          </span>
          <span class="rules-fill">{result.name}</span>
          <span class="rules-aside">{result.file}</span>
        </button>
        {#each result.failures as failure, failureIndex (failureIndex)}
          <button class="rules-row failure" onclick={() => open(result.file, failure.line)}>
            <span>
              {failure.step === null ? '' : `Step ${failure.step}: `}<Prose text={failure.message} />
            </span>
            {#if failure.expected !== null}<span><b>Expected</b> <code>{failure.expected}</code></span>{/if}
            {#if failure.actual !== null}<span><b>Actual</b> <code>{failure.actual}</code></span>{/if}
          </button>
        {/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  .failure {
    display: grid;
    gap: 2px;
    padding-left: 29px;
    overflow-wrap: anywhere;
  }
  b {
    display: inline-block;
    width: 9ch;
    color: var(--text-muted);
    font-weight: 400;
  }
  code {
    font-family: var(--font-mono);
    font-size: var(--text-xs);
  }
</style>
