<!-- The Rules workspace: one workbench for the open mode. -->
<script lang="ts">
  import { api } from '$api';
  import { commands } from '$app/commands.svelte';
  import { Button, Empty } from '$lib/components';
  import { remembered } from '$lib/remembered.svelte';
  import { attempt } from '$lib/toasts.svelte';
  import { Turns } from '$lib/turns';
  import Panes from './Panes.svelte';
  import './rules.css';
  import { Workbench } from './workbench.svelte';

  let bench = $state.raw<Workbench | null>();
  const turns = new Turns();

  const tabsOf = (mode: string) => remembered<string[]>(`rules.tabs.${mode}`, []);

  async function followMode(): Promise<void> {
    const tree = await api.rules.tree();
    if (bench && tree?.mode === bench.documents.tree.mode) return bench.documents.refresh();
    bench?.documents.flushDrafts();
    bench = undefined;
    const next = tree && new Workbench(tree);
    if (tree) await next?.restore(tabsOf(tree.mode).value);
    bench = next;
  }

  function follow(): void {
    void turns.take(() => attempt(followMode));
  }

  $effect(() => {
    follow();
    return api.modes.onChanged(follow);
  });

  // The file in front comes first.
  const tabs = $derived.by(() => {
    const { open = [], active } = bench?.documents ?? {};
    return open.toSorted((a, b) => Number(b === active) - Number(a === active)).map(({ path }) => path);
  });

  $effect(() => {
    if (bench) tabsOf(bench.documents.tree.mode).value = tabs;
  });
</script>

<svelte:window onblur={() => bench?.documents.flushDrafts()} />

{#if bench}
  {#key bench}<Panes {bench} />{/key}
{:else if bench === null}
  <Empty icon="quill-ink" title="No mode is open">
    <p>Start a mode of your own, which is playable at once, or open a folder of rules.</p>
    <Button variant="primary" onclick={() => commands.run('mode.new')}>New mode</Button>
    <Button onclick={() => commands.run('mode.open')}>Open a folder</Button>
  </Empty>
{/if}
