<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { Button, Icon, Menu } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { newFile, renameFile, trashFile } from '../file-actions';
  import { folderOf, iconOf, isWithin } from '../paths';
  import { count } from '$lib/count';
  import { treeRows, type TreeRow } from '../tree';
  import type { Workbench } from '../workbench.svelte';

  let { bench }: { bench: Workbench } = $props();

  const toggled = new SvelteMap<string, boolean>();
  const documents = $derived(bench.documents);
  const activePath = $derived(documents.active?.path ?? '');
  const isOpen = ({ path, library }: TreeRow): boolean =>
    toggled.get(path) ?? (isWithin(activePath, path) || !(library || path === 'tests' || path === 'images'));
  const rows = $derived(treeRows(documents.tree.files, isOpen));

  let list: HTMLElement;
  let chosenPath = $derived(activePath);
  const chosen = $derived(rows.find(({ path }) => path === chosenPath) ?? rows[0]);
  const changeable = $derived(documents.tree.editable && chosen && !chosen.library ? chosen : undefined);

  const errorsIn = (path: string): number =>
    bench.review?.problems.filter(({ file, severity }) => severity === 'error' && isWithin(file, path))
      .length ?? 0;

  function activate(row: TreeRow): void {
    chosenPath = row.path;
    if (row.folder) toggled.set(row.path, !isOpen(row));
    else bench.visit({ file: row.path });
  }

  function choose(row: TreeRow | undefined): void {
    if (!row) return;
    chosenPath = row.path;
    list.querySelectorAll<HTMLElement>('[role=treeitem]')[rows.indexOf(row)]?.focus();
  }

  const rename = (): void => void (changeable && attempt(() => renameFile(bench, changeable.path)));
  const trash = (): void => void (changeable && attempt(() => trashFile(bench, changeable.path)));
  const create = (): void => void attempt(() => newFile(bench, changeable?.folder ? changeable.path : ''));

  async function showActions(event: MouseEvent, row: TreeRow): Promise<void> {
    event.preventDefault();
    choose(row);
    await tick();
    list.parentElement?.querySelector<HTMLElement>('[aria-haspopup=menu]')?.click();
  }

  function onkeydown(event: KeyboardEvent, row: TreeRow, index: number): void {
    const open = row.folder && isOpen(row);
    if (event.key === 'ArrowDown' || (event.key === 'ArrowRight' && open)) choose(rows[index + 1]);
    else if (event.key === 'ArrowUp') choose(rows[index - 1]);
    else if (event.key === 'Home') choose(rows[0]);
    else if (event.key === 'End') choose(rows.at(-1));
    else if ((event.key === 'ArrowRight' && row.folder) || (event.key === 'ArrowLeft' && open)) activate(row);
    else if (event.key === 'ArrowLeft') choose(rows.find(({ path }) => path === folderOf(row.path)));
    else if (event.key === 'F2') rename();
    else if (event.key === 'Delete') trash();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="files">
  {#if documents.tree.editable}
    <div class="tools">
      <Button variant="ghost" size="small" icon="ui:plus" onclick={create}>New file</Button>
      {#if changeable}
        <Menu
          label="Actions for {changeable.name}"
          size="small"
          items={[
            { title: `Rename ${changeable.name}`, icon: 'ui:pencil', run: rename },
            { title: 'Move to the trash', icon: 'ui:trash', danger: true, run: trash },
          ]}
        />
      {/if}
    </div>
  {/if}
  <div class="tree" role="tree" aria-label="Files of the mode" bind:this={list}>
    {#each rows as row, index (row.path)}
      {const errors = $derived(row.folder && isOpen(row) ? 0 : errorsIn(row.path))}
      <button
        class={['rules-row', { library: row.library }]}
        role="treeitem"
        aria-level={row.depth + 1}
        aria-expanded={row.folder ? isOpen(row) : undefined}
        aria-selected={row.path === chosenPath}
        tabindex={row === chosen ? 0 : -1}
        title={row.path}
        style:padding-left="{8 + row.depth * 12}px"
        onclick={() => activate(row)}
        oncontextmenu={(event) => showActions(event, row)}
        onfocus={() => (chosenPath = row.path)}
        onkeydown={(event) => onkeydown(event, row, index)}
      >
        <Icon
          name={row.folder ? (isOpen(row) ? 'ui:chevron-down' : 'ui:chevron-right') : iconOf(row.path)}
          size={14}
        />
        <span class="rules-fill">{row.name}</span>
        {#if errors > 0}
          <span class="errors" role="img" aria-label={count(errors, 'error')}>{errors}</span>
        {:else if documents.find(row.path)?.unsaved}
          <span class="rules-unsaved" role="img" aria-label="not saved"></span>
        {:else if row.library && row.depth === 0}
          <Icon name="ui:lock" size={12} />
        {/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .files {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .tools {
    display: flex;
    justify-content: space-between;
    padding: var(--space-1) var(--space-1) 0;
  }
  .tree {
    padding: var(--space-1);
    overflow: auto;
  }
  .library {
    color: var(--text-muted);
  }
  .errors {
    color: var(--bad);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>
