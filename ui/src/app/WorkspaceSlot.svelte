<script lang="ts">
  import type { Component } from 'svelte';
  import { Button, Empty } from '$lib/components';
  import { takeLostFocus } from '$lib/focus';
  import { messageOf } from '$lib/toasts.svelte';
  import type { Workspace } from '../workspaces';
  import { app } from './app.svelte';
  import { logFault } from './faults';

  const { workspace }: { workspace: Workspace } = $props();

  let Content = $state.raw<Component>();
  const active = $derived(app.workspace === workspace.id);

  $effect.pre(() => {
    if (!active || Content) return;
    const loaded = workspace.load();
    if (loaded instanceof Promise) void loaded.then((module) => (Content = module.default));
    else Content = loaded;
  });
</script>

<div data-workspace={workspace.id} hidden={!active} tabindex="-1" {@attach active && takeLostFocus}>
  <svelte:boundary onerror={logFault}>
    <Content />
    {#snippet failed(error, reset)}
      <Empty icon="broken-pottery" title="{workspace.title} could not be drawn">
        <p>This is a fault in Duskwright: {messageOf(error)}</p>
        <Button onclick={reset}>Try again</Button>
      </Empty>
    {/snippet}
  </svelte:boundary>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  /* WebKitGTK does not paint an item that joins this grid while it is empty, unless the item has a layer. */
  :where(div) > :global(:where(div)) {
    position: relative;
  }
</style>
