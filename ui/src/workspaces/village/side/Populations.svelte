<!-- How many there have been of each template. -->
<script lang="ts">
  import { api } from '$api';
  import type { VillageState, WorldCensus, WorldKind } from '$api/generated';
  import { Checkbox } from '$lib/components';
  import { PLAIN_COLOUR } from '../map/sprites';
  import Face from './Face.svelte';
  import { points } from './series';

  const { run, kinds }: { run: VillageState; kinds: WorldKind[] } = $props();

  let census = $state.raw<WorldCensus>({ every: 5, series: {} });
  let choices = $state<Record<string, boolean>>({});
  let singled = $state<string>();

  const sample = $derived(`${run.scene}:${Math.floor(run.frame.tick / census.every)}`);
  const rows = $derived(
    kinds
      .map((kind) => ({
        kind,
        counts: census.series[kind.name] ?? [],
        shown: choices[kind.name] ?? kind.decisions.length > 0,
      }))
      .filter(({ counts }) => counts.length > 0)
      .sort((a, b) => Math.sign(b.kind.decisions.length) - Math.sign(a.kind.decisions.length)),
  );
  const shown = $derived(rows.filter((row) => row.shown));
  const top = $derived(2 * Math.ceil(Math.max(2, ...shown.flatMap(({ counts }) => counts)) / 2));
  const lastTick = $derived(((rows[0]?.counts.length ?? 1) - 1) * census.every);

  $effect(() => {
    void sample;
    // The run may have been closed meanwhile, and then there is nothing to draw.
    api.village.census().then(
      (latest) => (census = latest),
      () => undefined,
    );
  });
</script>

<figure>
  <div class="scale muted"><span>{top}</span><span>{top / 2}</span><span>0</span></div>
  <svg
    viewBox="0 -3 100 106"
    preserveAspectRatio="none"
    role="img"
    aria-label="Populations up to tick {lastTick}"
  >
    <path d="M0 0H100M0 50H100M0 100H100" />
    {#each shown as { kind, counts } (kind.name)}
      <polyline
        points={points(counts, top)}
        stroke={kind.colour ?? PLAIN_COLOUR}
        opacity={singled && singled !== kind.name ? 0.2 : 1}
      />
    {/each}
  </svg>
  <figcaption class="muted"><span>tick 0</span><span>{lastTick.toLocaleString('en')}</span></figcaption>
</figure>
<ul>
  {#each rows as { kind, counts, shown } (kind.name)}
    <li
      onpointerenter={() => (singled = shown ? kind.name : undefined)}
      onpointerleave={() => (singled = undefined)}
    >
      <Face {kind} size={22} />
      <Checkbox label={kind.name} checked={shown} onchange={(checked) => (choices[kind.name] = checked)} />
      <span class="muted">{Math.min(...counts)} to {Math.max(...counts)}</span>
      <strong>{counts.at(-1)}</strong>
    </li>
  {/each}
</ul>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px var(--space-2);
    margin: 0 0 var(--space-3);
    font-size: var(--text-xs);
  }

  svg {
    width: 100%;
    height: 200px;
    border-radius: var(--radius-s);
    background: #1d1512;
    fill: none;
  }

  path,
  polyline {
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  path {
    stroke: #fff2;
  }

  polyline {
    stroke-width: 1.6;
  }

  .scale,
  figcaption {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    text-align: end;
  }

  figcaption {
    grid-column: 2;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr auto 3.2em;
    align-items: center;
    gap: var(--space-2);
    padding: 2px 0;
    font-variant-numeric: tabular-nums;
  }

  strong {
    text-align: end;
  }
</style>
