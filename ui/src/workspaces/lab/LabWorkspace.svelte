<!-- The Lab workspace: what to ask on the left, and the answer on the right. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { Button, Empty, Tabs } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { lab } from './lab.svelte';
  import './lab.css';
  import Results from './results/Results.svelte';
  import Runs from './Runs.svelte';
  import { Form } from './setup/form.svelte';
  import Setup from './setup/Setup.svelte';

  let pane = $state<'setup' | 'runs'>('setup');
  let followed: string | undefined;

  const revision = $derived(app.mode?.revision);
  const form = $derived(app.modeKey ? new Form() : null);
  const playable = $derived(app.mode?.playable ?? false);

  $effect(() => lab.listen());

  $effect(() => {
    const [current, isAnother] = [form, app.modeKey !== followed];
    followed = app.modeKey;
    if (revision !== undefined && playable) void untrack(() => current?.refresh());
    void untrack(() => attempt(() => lab.followMode(isAnother)));
  });

  $effect(() => {
    const canRun = (): boolean => form?.canRun ?? false;
    const exports = (['html', 'csv', 'json'] as const).map((format) => ({
      id: `lab.export-${format}`,
      title: `Export the run as ${format.toUpperCase()}`,
      workspace: 'lab',
      enabled: () => lab.shown !== null,
      run: () => lab.shown && lab.export(lab.shown.summary, format),
    }));
    return commands.register([
      {
        id: 'lab.run',
        title: 'Run the study',
        shortcut: 'Mod+Enter',
        workspace: 'lab',
        enabled: canRun,
        run: () => form?.run(),
      },
      {
        id: 'lab.stop',
        title: 'Stop the Lab’s run',
        shortcut: 'Mod+.',
        enabled: () => lab.running !== null,
        run: () => lab.stop(),
      },
      ...exports,
    ]);
  });
</script>

<div class="lab">
  <aside aria-label="Studies">
    <Tabs
      label="Set-up and runs"
      tabs={[
        { id: 'setup', title: 'Set-up' },
        { id: 'runs', title: 'Runs', badge: lab.runs.length },
      ]}
      bind:selected={pane}
    >
      {#if pane === 'runs'}
        <Runs />
      {:else if form && playable}
        <Setup {form} />
      {:else}
        <p class="lab-note idle">The set-up appears once a mode that can be played is open.</p>
      {/if}
    </Tabs>
  </aside>
  {#if lab.shown}
    {#key lab.shown.summary.id}<Results run={lab.shown} />{/key}
  {:else if app.mode && playable}
    <Empty icon="round-bottom-flask" title="Is {app.mode.name} fair, and does it break?">
      <p>
        Bots play it thousands of times while you watch. Choose a question on the left and press Run, or let
        the Lab check the whole mode.
      </p>
      <Button
        variant="primary"
        icon="ui:flask-conical"
        disabled={!form?.canRun}
        onclick={() => form?.checkAll()}
      >
        Check every player count
      </Button>
    </Empty>
  {:else if app.mode && app.mode.errors > 0}
    <Empty icon="broken-tablet" title="This mode cannot be played yet">
      <p>Mend its errors, and the Lab can try it.</p>
      <Button variant="primary" onclick={() => app.send({ to: 'rules', kind: 'problems' })}>
        Show the problems
      </Button>
    </Empty>
  {:else}
    <Empty icon="round-bottom-flask" title="The Lab needs a game">
      <p>Open a mode, and bots play it thousands of times to see whether it is fair and where it breaks.</p>
      <Button variant="primary" onclick={() => app.go('home')}>Go to Home</Button>
    </Empty>
  {/if}
</div>

<style>
  .lab {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(280px, 22%, 330px) minmax(0, 1fr);
  }

  aside {
    border-right: 1px solid var(--border);
    background: var(--surface);
  }

  .idle {
    padding: var(--space-4);
  }
</style>
