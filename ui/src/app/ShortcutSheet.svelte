<script lang="ts">
  import { Dialog } from '$lib/components';
  import { WORKSPACES } from '../workspaces';
  import { commands } from './commands.svelte';
  import { closeOverlay } from './overlay.svelte';
  import { describe } from './shortcuts';

  const groups = $derived(
    [{ id: undefined, title: 'Everywhere' }, ...WORKSPACES]
      .map(({ id, title }) => ({
        title,
        entries: commands.all().filter((command) => command.shortcut && command.workspace === id),
      }))
      .filter(({ entries }) => entries.length > 0),
  );
</script>

<Dialog open title="Keyboard shortcuts" width={720} onclose={closeOverlay}>
  {#each groups as { title, entries } (title)}
    <h3 class="eyebrow">{title}</h3>
    <dl>
      {#each entries as command (command)}
        <div>
          <dt>{command.title}</dt>
          <dd><kbd>{describe(command.shortcut ?? '')}</kbd></dd>
        </div>
      {/each}
    </dl>
  {/each}
  <p class="muted">A workspace adds its own shortcuts here once you have opened it.</p>
</Dialog>

<style>
  dl {
    margin: var(--space-2) 0 var(--space-4);
    columns: 2;
    column-gap: var(--space-6);
  }

  div {
    display: flex;
    justify-content: space-between;
    padding: 5px 0;
    border-bottom: 1px solid var(--border);
    break-inside: avoid;
  }
</style>
