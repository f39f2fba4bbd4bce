<!-- Shades what never ran in the Lab, and says so. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { coverage } from '$app/coverage.svelte';
  import { Button } from '$lib/components';
  import { count } from '$lib/count';
  import Banner from './Banner.svelte';
  import { positionOf } from './code/positions';
  import { shadeUnrun } from './code/unrun';
  import type { Document } from './document.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench, document }: { bench: Workbench; document: Document } = $props();

  const spans = $derived(coverage.spansOf(document.path, document.text));

  $effect(() => {
    const [shown, effects] = [document, shadeUnrun.of(spans)];
    untrack(() => shown.dispatch({ effects }));
  });

  function next(): void {
    const { doc, selection } = document.state;
    const [from = 0] = spans.find(([start]) => start > selection.main.head) ?? spans[0] ?? [];
    const start = positionOf(doc, from);
    bench.visit({ file: document.path, range: { start, end: start } });
  }
</script>

{#if coverage.shown && spans.length > 0}
  <Banner
    icon="ui:flask-conical"
    text="{count(spans.length, 'striped passage')} never ran in the Lab’s “{coverage.shown.run}”."
  >
    <Button size="small" onclick={next}>Next</Button>
    <Button size="small" variant="ghost" onclick={() => (coverage.shown = null)}>Clear</Button>
  </Banner>
{/if}
