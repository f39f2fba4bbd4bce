<!-- The decision list: the one that matched, and why the earlier ones did not. -->
<script lang="ts">
  import type { WorldBreakpoint, WorldInspection } from '$api/generated';
  import { Badge, Icon, Menu } from '$lib/components';
  import { village } from '../village.svelte';
  import LineLink from './LineLink.svelte';

  const { subject, breakpoints }: { subject: WorldInspection; breakpoints: WorldBreakpoint[] } = $props();

  function choices(decision: string): { title: string; icon: string; run: () => Promise<void> }[] {
    const others = breakpoints.filter((breakpoint) => breakpoint.decision !== decision);
    const pauseFor = (object: number | null) => () =>
      village.setBreakpoints([...others, { decision, object }]);
    return [
      { title: `Pause when ${subject.name.text} decides this`, icon: 'ui:user', run: pauseFor(subject.id) },
      { title: 'Pause when anyone decides this', icon: 'ui:users', run: pauseFor(null) },
      ...(others.length < breakpoints.length
        ? [{ title: 'Do not pause here', icon: 'ui:x', run: () => village.setBreakpoints(others) }]
        : []),
    ];
  }
</script>

{#if subject.decisions.length > 0}
  <h3 class="eyebrow">Decisions, in the order tried</h3>
  <ol class="decisions">
    {#each subject.decisions as { name, doc, matched, why } (name.text)}
      <li class={{ matched, unreached: !why }}>
        <Icon
          name={matched ? 'ui:check' : why ? 'ui:x' : 'ui:minus'}
          size={14}
          label={matched ? 'matched' : why ? 'did not match' : 'not reached'}
        />
        <div>
          <strong title={doc}><LineLink line={name} /></strong>
          {#if breakpoints.some(({ decision }) => decision === name.text)}<Badge tone="info">
              pauses
            </Badge>{/if}
          {#if why}<p class="muted"><LineLink line={why} /></p>{/if}
        </div>
        <Menu label="Pause at {name.text}" icon="ui:pause" size="small" items={choices(name.text)} />
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding: 1px 0 1px var(--space-2);
    border-radius: var(--radius-s);
    line-height: 1.3;
  }

  .matched {
    background: var(--good-soft);
    color: var(--good);
  }

  .unreached {
    color: var(--text-faint);
  }

  .unreached strong {
    font-weight: 400;
  }

  p {
    font-size: var(--text-xs);
  }
</style>
