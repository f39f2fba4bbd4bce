<script lang="ts">
  import type { WorldInspection } from '$api/generated';
  import LineLink from './LineLink.svelte';
  import { points } from './series';
  import ValueInput from './ValueInput.svelte';

  const { subject }: { subject: WorldInspection } = $props();

  const TICKS = 300;
</script>

{#if subject.needs.length > 0}
  <h3 class="eyebrow">Needs, over {TICKS} ticks</h3>
  <ul>
    {#each subject.needs as { name, kind, values, can_be_set } (name.text)}
      {const now = $derived(values.at(-1) ?? 0)}
      <li>
        <LineLink line={name} />
        <svg viewBox="0 -8 100 116" preserveAspectRatio="none" role="img">
          <title>{name.text}: {kind}</title>
          <polyline points={points(values, Math.max(10, ...values), TICKS)} />
        </svg>
        {#if can_be_set}<ValueInput object={subject.id} property={name.text} value={now} />{:else}<span>
            {now}
          </span>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr) 52px;
    align-items: center;
    gap: var(--space-2);
    padding: 1px 0;
  }

  svg {
    width: 100%;
    height: 21px;
    border-radius: 3px;
    background: var(--surface-sunken);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  span {
    padding-right: 5px;
    text-align: end;
  }
</style>
