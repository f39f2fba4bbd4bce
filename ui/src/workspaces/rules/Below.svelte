<!-- Problems, tests, missing texts and references. -->
<script lang="ts">
  import { api } from '$api';
  import type { TestRun } from '$api/generated';
  import { app } from '$app/app.svelte';
  import { Tabs } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { layout } from './layout.svelte';
  import MissingTexts from './panels/MissingTexts.svelte';
  import Places from './panels/Places.svelte';
  import Problems from './panels/Problems.svelte';
  import Tests from './panels/Tests.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();

  let run = $state.raw<TestRun | null>(null);

  function take(next: TestRun): void {
    if (next.revision >= (run?.revision ?? 0)) run = next;
  }

  $effect(() => {
    void attempt(async () => take(await api.modes.tests()));
    return api.modes.onTested(take);
  });

  const problems = $derived(bench.review?.problems ?? []);
  const results = $derived(run?.results ?? []);
  const failed = $derived(results.filter(({ failures }) => failures.length > 0).length);
  const broken = $derived(run?.results.length === 0 && (app.mode?.errors ?? 0) > 0);
  const selected = $derived(
    layout.below.value === 'references' && !bench.references ? 'problems' : layout.below.value,
  );

  const tabs = $derived([
    {
      id: 'problems',
      title: 'Problems',
      badge: problems.length,
      tone: problems.some(({ severity }) => severity === 'error') ? 'bad' : 'warn',
    },
    {
      id: 'tests',
      title: 'Tests',
      badge: failed > 0 ? `${failed} failed` : results.length,
      tone: failed > 0 ? 'bad' : 'good',
    },
    { id: 'texts', title: 'Missing texts', badge: bench.review?.missing_texts.length },
    ...(bench.references
      ? [{ id: 'references', title: 'Uses', badge: bench.references.places.length } as const]
      : []),
  ] as const);
</script>

<div class="rules-pane">
  <Tabs label="Problems and tests" {tabs} bind:selected={() => selected, (tab) => (layout.below.value = tab)}>
    {#if selected === 'tests'}<Tests {bench} results={run && results} {broken} />
    {:else if selected === 'texts'}<MissingTexts {bench} />
    {:else if selected === 'references' && bench.references}
      <Places
        places={bench.references.places}
        label="Uses of {bench.references.name}"
        onvisit={bench.visit}
      />
    {:else}<Problems {bench} />{/if}
  </Tabs>
</div>
