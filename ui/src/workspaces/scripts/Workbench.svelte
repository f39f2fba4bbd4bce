<script lang="ts">
  import type { ScriptView } from '$api/generated';
  import { Split, Tabs } from '$lib/components';
  import { takeLostFocus } from '$lib/focus';
  import { automation } from './automation.svelte';
  import Automation from './panes/Automation.svelte';
  import { desk } from './desk.svelte';
  import Header from './panes/Header.svelte';
  import Jinxes from './panes/Jinxes.svelte';
  import Library from './panes/Library.svelte';
  import Members from './panes/Members.svelte';
  import NightOrder from './panes/NightOrder.svelte';
  import Offers from './panes/Offers.svelte';
  import Remarks from './panes/Remarks.svelte';

  const { view }: { view: ScriptView } = $props();

  const id = $derived(view.id);
  const concerns = $derived(
    view.remarks.filter(({ weight }) => weight !== 'fact').length +
      view.repairs.length +
      view.script.warnings.length,
  );
  const hasProblem = $derived(view.remarks.some(({ weight }) => weight === 'problem'));

  $effect(() => automation.follow(view));
</script>

{#snippet members()}
  <div class="members">
    <Offers {view} />
    <Members {view} />
  </div>
{/snippet}

{#snippet side()}
  <div class="side">
    <Tabs
      label="About the script"
      bind:selected={desk.tab}
      tabs={[
        { id: 'night', title: 'Night' },
        {
          id: 'jinxes',
          title: 'Jinxes',
          badge: view.script.jinxes.filter((jinx) => !jinx.dormant && !jinx.off).length,
        },
        { id: 'remarks', title: 'Remarks', badge: concerns, tone: hasProblem ? 'bad' : 'warn' },
        { id: 'rules', title: 'Rulings' },
      ]}
    >
      <div class="tab">
        {#key id}
          {#if desk.tab === 'night'}<NightOrder {view} />
          {:else if desk.tab === 'jinxes'}<Jinxes {view} />
          {:else if desk.tab === 'rules'}<Automation {view} />
          {:else}<Remarks {view} />{/if}
        {/key}
      </div>
    </Tabs>
  </div>
{/snippet}

<div class="workbench" tabindex="-1" {@attach takeLostFocus}>
  <Header {view} />
  {#if view.kind === 'library'}
    {@render members()}
  {:else}
    <Split id="scripts.library" size={300} min={250} label="Resize the library">
      {#snippet first()}<Library {view} />{/snippet}
      {#snippet second()}
        <Split
          id="scripts.side"
          fixed="second"
          size={320}
          min={280}
          label="Resize the side pane"
          first={members}
          second={side}
        />
      {/snippet}
    </Split>
  {/if}
</div>

<style>
  .workbench {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .members {
    position: relative;
    height: 100%;
    padding: var(--space-3) var(--space-3) var(--space-7);
    overflow-y: auto;
  }

  .side {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    background: var(--surface);
  }

  .tab {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    padding: var(--space-3);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
