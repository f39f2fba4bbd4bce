<!-- The selected object: why it acts, what it is like, and what it has been through. -->
<script lang="ts">
  import type { WorldBreakpoint, WorldInspection, WorldKind } from '$api/generated';
  import { Button, Segmented } from '$lib/components';
  import { remembered } from '$lib/remembered.svelte';
  import { village } from '../village.svelte';
  import Decisions from './Decisions.svelte';
  import Face from './Face.svelte';
  import History from './History.svelte';
  import LineLink from './LineLink.svelte';
  import Needs from './Needs.svelte';
  import Traits from './Traits.svelte';

  interface Props {
    subject: WorldInspection;
    kinds: WorldKind[];
    breakpoints: WorldBreakpoint[];
  }

  const { subject, kinds, breakpoints }: Props = $props();

  const PAGES = [
    { value: 'why', label: 'Why' },
    { value: 'traits', label: 'Traits' },
    { value: 'history', label: 'History' },
  ] as const;

  const page = remembered<(typeof PAGES)[number]['value']>('village.page', 'why');
  const kind = $derived(kinds.find(({ name }) => name === subject.template));
  const matched = $derived(subject.decisions.find((decision) => decision.matched));
</script>

<header>
  <Face {kind} size={40} />
  <div>
    <h3 class="truncate" dir="auto"><LineLink line={subject.name} /></h3>
    <p class="muted truncate" title={kind?.doc}>
      {subject.template ?? 'Rewind or play on to find it'}
      {#if subject.step}· <LineLink line={subject.step} />{/if}
    </p>
  </div>
  {#if subject.template}
    <Button
      variant="ghost"
      size="small"
      icon="ui:eye"
      label="Follow on the map"
      pressed={village.follows}
      onclick={() => (village.follows = !village.follows)}
    />
    <Button
      variant="ghost"
      size="small"
      icon="ui:trash"
      label="Remove from the world"
      onclick={() => village.removeSelected()}
    />
  {/if}
  <Button
    variant="ghost"
    size="small"
    icon="ui:x"
    label="Back to everyone"
    onclick={() => village.select(null)}
  />
</header>
{#if !subject.template}
  <History entries={subject.history} />
{:else}
  <Segmented label="Page" hideLabel options={PAGES} bind:value={page.value} />
  {#if page.value === 'history'}
    <History entries={subject.history} />
  {:else if page.value === 'traits' || subject.decisions.length + subject.needs.length === 0}
    <Traits {subject} />
  {:else}
    {#if matched?.why}
      <p class="now">
        <strong><LineLink line={matched.name} /></strong><br /><LineLink line={matched.why} />
      </p>
    {/if}
    <Needs {subject} />
    <Decisions {subject} {breakpoints} />
  {/if}
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    margin-bottom: var(--space-3);
  }

  div {
    flex: 1;
    min-width: 0;
    margin-left: var(--space-2);
  }

  h3 {
    font-size: var(--text-l);
  }

  /* Of a fixed height, so that the lists below hold still while the world runs. */
  .now {
    height: 66px;
    margin-top: var(--space-3);
    padding: var(--space-1) var(--space-2);
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--good-soft);
  }
</style>
