<script lang="ts">
  import type { LabRunView } from '$api/generated';
  import { Tabs } from '$lib/components';
  import Coverage from './Coverage.svelte';
  import Findings from './Findings.svelte';
  import Header from './Header.svelte';
  import Page from './Page.svelte';
  import Verdict from './Verdict.svelte';

  const { run }: { run: LabRunView } = $props();

  let chosen = $state<string>();
  const { pages, coverage } = $derived(run.presentation);
  const findings = $derived(run.presentation.findings.filter(({ is_earlier }) => !is_earlier));
  const isBroken = $derived(findings.some(({ tone }) => tone === 'bad'));
  const tabs = $derived([
    ...pages.map(({ title }) => ({ id: title, title })),
    { id: 'Findings', title: 'Findings', badge: findings.length, tone: isBroken ? 'bad' : 'warn' } as const,
    ...(coverage ? [{ id: 'Coverage', title: 'Coverage' }] : []),
  ]);
  const usual = $derived(isBroken ? 'Findings' : (pages[0]?.title ?? 'Findings'));
  const selected = $derived(tabs.find(({ id }) => id === chosen)?.id ?? usual);
  const page = $derived(pages.find(({ title }) => title === selected));
</script>

<section class="results" aria-label="Results" data-running={run.summary.is_running}>
  <Header {run} />
  <div class="scroller">
    <Verdict {run} onfindings={selected === 'Findings' ? undefined : () => (chosen = 'Findings')} />
    {#if run.played > 0}
      <Tabs label="Figures" {tabs} bind:selected={() => selected, (id: string) => (chosen = id)}>
        <div class="page">
          {#if page}
            {#key page.title}<Page {page} />{/key}
          {:else if selected === 'Coverage' && coverage}
            <Coverage {run} {coverage} />
          {:else}
            <Findings {run} />
          {/if}
        </div>
      </Tabs>
    {/if}
  </div>
</section>

<style>
  .results {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .scroller {
    position: relative;
    padding-inline: max(0px, (100% - 1160px) / 2);
    overflow-y: auto;
  }

  /* All of it scrolls, so that a small window can give its whole height to a chart. */
  .scroller > :global(.tabs.filling) {
    height: auto;
  }

  .scroller > :global(.tabs > .strip) {
    padding-inline: var(--space-3);
  }

  .scroller :global([role='tablist']) {
    flex-wrap: wrap;
    overflow: visible;
  }

  .scroller > :global(.tabs > [role='tabpanel']) {
    flex: none;
    overflow: visible;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-5);
  }
</style>
