<script lang="ts">
  import type { LabFigure } from '$api/generated';
  import Bars from './Bars.svelte';
  import Grid from './Grid.svelte';
  import Histogram from './Histogram.svelte';

  const { figure }: { figure: LabFigure } = $props();
  const { title, about, chart } = $derived(figure);
</script>

<figure class="lab-card">
  <figcaption>
    <h3 dir="auto">{title}</h3>
    <p class="lab-note">{about}</p>
  </figcaption>
  {#if chart.kind === 'bars'}<Bars {chart} />
  {:else if chart.kind === 'histogram'}<Histogram {chart} label={title} />
  {:else}<Grid {chart} label={title} />{/if}
</figure>

<style>
  figure {
    margin: 0;
  }

  h3 {
    margin-bottom: 2px;
  }
</style>
