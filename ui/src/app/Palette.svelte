<script lang="ts">
  import { tick } from 'svelte';
  import { Dialog, Icon } from '$lib/components';
  import { stepThrough } from '$lib/keys';
  import { search } from '$lib/search';
  import { commands, type Command } from './commands.svelte';
  import { closeOverlay } from './overlay.svelte';
  import { describe } from './shortcuts';

  const id = $props.id();

  let query = $state('');
  let index = $state(0);

  const offered = $derived(commands.available().filter((command) => command.id !== 'app.palette'));
  const found = $derived(search(offered, query, (command) => command.title));

  async function choose(command: Command): Promise<void> {
    closeOverlay();
    // The focus returns first, so that the command can act on it or move it.
    await tick();
    commands.run(command.id);
  }

  function navigate(event: KeyboardEvent): void {
    const command = found[index];
    if (!command || !['Enter', 'ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return void choose(command);
    index = stepThrough(event.key, index, found.length) ?? 0;
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:window onpointerdown={({ target }) => target instanceof HTMLDialogElement && closeOverlay()} />

<Dialog open bare title="Command palette" width={580} onclose={closeOverlay}>
  <div class="query">
    <Icon name="ui:search" size={18} />
    <input
      role="combobox"
      aria-label="Command"
      aria-expanded={found.length > 0}
      aria-controls={id}
      aria-activedescendant={found.length > 0 ? `${id}-${index}` : undefined}
      placeholder="What would you like to do?"
      autocomplete="off"
      bind:value={query}
      oninput={() => (index = 0)}
      onkeydown={navigate}
    />
  </div>
  <div {id} role="listbox" aria-label="Commands" hidden={found.length === 0}>
    {#each found as command, position (command)}
      <button
        type="button"
        role="option"
        id="{id}-{position}"
        tabindex="-1"
        aria-selected={position === index}
        onclick={() => choose(command)}
      >
        <span class="truncate">{command.title}</span>
        {#if command.shortcut}<kbd>{describe(command.shortcut)}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if found.length === 0}<p class="muted">No command has that in its name.</p>{/if}
</Dialog>

<style>
  .query {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--border);
    color: var(--accent);
  }

  input {
    flex: 1;
    height: 52px;
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
    font-size: 16px;
  }

  [role='listbox'] {
    max-height: min(412px, 60vh);
    padding: var(--space-2);
    overflow-y: auto;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    width: 100%;
    height: 36px;
    padding: 0 var(--space-3);
    border-radius: var(--radius-s);
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-selected='true'] {
    background: var(--accent-soft);
    color: var(--accent-strong);
  }

  p {
    padding: var(--space-4);
  }
</style>
