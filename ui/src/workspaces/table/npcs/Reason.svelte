<!-- Why an NPC did something: the decision that matched, the evidence, and the decisions before it. -->
<script lang="ts">
  import type { NpcReason } from '$api/generated';
  import { Prose } from '$lib/components';
  import { count } from '$lib/count';
  import { table } from '../table.svelte';
  import BuiltInSource from './BuiltInSource.svelte';
  import Suspicion from './Suspicion.svelte';

  const { reason }: { reason: NpcReason } = $props();
  const { file, line, built_in: builtIn } = $derived(reason);
  let showsSource = $state(false);

  function open(): void {
    if (builtIn === null) table.openLine({ hook: reason.decision, file, line });
    else showsSource = true;
  }
</script>

<div
  class="reason"
  role="group"
  aria-label="The NPC’s reason"
  {@attach (node) => node.scrollIntoView({ block: 'nearest' })}
>
  <p><strong>{reason.personality}: {reason.decision}.</strong> <Prose text={reason.about ?? ''} /></p>
  <button class="place" title="Open this line" onclick={open}>{file}:{line}</button>
  {#if reason.suspicion}<Suspicion suspicion={reason.suspicion} />{/if}
  {#if reason.passed_over.length > 0}
    <details>
      <summary>{count(reason.passed_over.length, 'earlier decision')} did not match</summary>
      <dl>
        {#each reason.passed_over as [decision, why], index (index)}
          <dt>{decision}</dt>
          <dd class="muted"><Prose text={why} /></dd>
        {/each}
      </dl>
    </details>
  {/if}
</div>
{#if showsSource && builtIn !== null}
  <BuiltInSource {file} {line} source={builtIn} onclose={() => (showsSource = false)} />
{/if}

<style>
  .reason {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-block: var(--space-1);
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
    overflow-wrap: anywhere;
  }
  p,
  dl,
  dd {
    margin: 0;
  }
  .place {
    justify-self: start;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--text-muted);
    font: var(--text-xs) var(--font-mono);
    text-align: left;
    text-decoration: underline;
    cursor: pointer;
  }
  summary {
    padding-block: 4px;
    color: var(--text-muted);
    cursor: pointer;
  }
  dt {
    margin-top: var(--space-1);
    font-weight: 600;
  }
  dd {
    font-size: var(--text-xs);
  }
</style>
