<script lang="ts">
  import type { GraphNode, GraphPhase } from '$api/generated';
  import { Badge, Empty, Icon } from '$lib/components';
  import type { Workbench } from '../workbench.svelte';
  import { arrowPaths, CARD_GAP, gutterWidth } from './arrows';

  let { bench }: { bench: Workbench } = $props();

  const ICONS: Record<string, string> = {
    voting: 'ui:vote',
    sequence: 'ui:list-ordered',
    event: 'ui:dices',
    action: 'ui:hand',
    ask: 'ui:circle-help',
  };

  const phases = $derived(bench.review?.graph ?? []);
  const heights: number[] = $state([]);
  const links = $derived(phases.flatMap(({ next }, from) => next.map((to) => ({ from, to }))));
  const gutter = $derived(gutterWidth(links));
  const nextTitles = ({ next }: GraphPhase): string =>
    next.map((index) => phases[index]?.node.title).join(' or ');
</script>

{#snippet branches(nodes: GraphNode[])}
  {#if nodes.length > 0}
    <ul class="branches">
      {#each nodes as node, index (index)}
        <li>
          <button class="chip" title="{node.kind} {node.name}" onclick={() => bench.visit(node)}>
            <Icon name={ICONS[node.kind] ?? 'ui:circle-help'} size={13} />
            <span class="visually-hidden">{node.kind}</span>
            <span class="rules-fill">{node.title}</span>
          </button>
          {@render branches(node.children)}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{#if phases.length === 0}
  <Empty icon="sundial" title="No phases yet">
    The phases of the game appear here, with their scenes in the order they run.
  </Empty>
{:else}
  <div class="scroller">
    <div class="graph" style:padding-left="{gutter}px" style:gap="{CARD_GAP}px">
      <svg width={gutter} aria-hidden="true">
        {#each arrowPaths(links, heights) as path, index (index)}<path d={path} />{/each}
      </svg>
      {#each phases as phase, index (index)}
        <div class="phase" bind:offsetHeight={heights[index]}>
          <button class="head" title="phase {phase.node.name}" onclick={() => bench.visit(phase.node)}>
            <span
              class="swatch"
              style:background={phase.theme && CSS.supports('color', phase.theme) ? phase.theme : undefined}
            ></span>
            <span class="rules-fill">{phase.node.title}</span>
            {#if phase.starts}<Badge tone="accent">Start</Badge>{/if}
          </button>
          <ol aria-label="Scenes of {phase.node.title}">
            {#each phase.node.children as scene, order (order)}
              <li>
                <button class="rules-row" title="scene {scene.name}" onclick={() => bench.visit(scene)}>
                  <span class="order">{order + 1}</span>
                  <span class="rules-fill">{scene.title}</span>
                  {#if scene.conditional}<span class="rules-aside">if needed</span>{/if}
                </button>
                {@render branches(scene.children)}
              </li>
            {/each}
          </ol>
          {#if phase.next.length > 0}<p class="rules-aside">Then {nextTitles(phase)}</p>{/if}
        </div>
      {/each}
    </div>
  </div>
{/if}

<style>
  .scroller {
    height: 100%;
    padding: var(--space-3);
    overflow: auto;
  }
  .graph {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 520px;
    margin: 0 auto;
  }
  .graph > svg {
    position: absolute;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .phase {
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-m);
    background: var(--surface-raised);
    box-shadow: var(--shadow-1);
  }
  .head,
  .chip {
    display: flex;
    align-items: center;
    color: var(--text);
    font: inherit;
    text-align: left;
    cursor: pointer;
  }
  .head {
    gap: var(--space-2);
    width: 100%;
    height: 40px;
    padding: 0 var(--space-3);
    border: none;
    border-bottom: 1px solid var(--border);
    background: none;
    font-family: var(--font-display);
    font-size: var(--text-l);
    outline-offset: -2px;
  }
  .head:hover,
  .chip:hover {
    background: var(--hover);
  }
  .swatch {
    width: 18px;
    height: 18px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--border-strong);
  }
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  ol {
    padding: var(--space-1);
  }
  .order {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent-strong);
    font-size: 11px;
    font-weight: 600;
  }
  .branches {
    margin-left: 17px;
  }
  .branches > li {
    position: relative;
    padding: 2px 0 0 15px;
    border-left: 1px solid var(--border-strong);
  }
  .branches > li:last-child {
    border-left-color: transparent;
  }
  .branches > li::before {
    position: absolute;
    top: 0;
    left: -1px;
    width: 15px;
    height: 14px;
    border: solid var(--border-strong);
    border-width: 0 0 1px 1px;
    border-bottom-left-radius: 6px;
    content: '';
  }
  .chip {
    gap: 6px;
    max-width: 100%;
    height: 24px;
    padding: 0 10px 0 8px;
    border: 1px solid var(--border-strong);
    border-radius: 12px;
    background: var(--surface);
    font-size: var(--text-xs);
  }
  p {
    margin: 0;
    padding: var(--space-1) var(--space-3) var(--space-2);
  }
</style>
