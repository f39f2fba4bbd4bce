<!-- The log's filters, and the export of what they leave. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { api } from '$api';
  import type { LogEntry, LogFormat, TableState } from '$api/generated';
  import { Button, Checkbox, Menu, Select, TextField } from '$lib/components';
  import { optionsByName } from '$lib/options';
  import { toast } from '$lib/toasts.svelte';
  import { table } from '../table.svelte';
  import type { LogFilter } from './log-filter.svelte';

  interface Props {
    game: TableState;
    filter: LogFilter;
    /** Those in sight. */
    entries: LogEntry[];
  }
  let { game, filter = $bindable(), entries }: Props = $props();

  let open = $state(false);
  const players = $derived([{ value: null, label: 'Any player' }, ...optionsByName(game.view.seats)]);
  const phases = $derived([
    { value: null, label: 'Any phase' },
    ...game.view.log
      .filter(({ kind }) => kind === 'phase')
      .map((it) => ({ value: it.number, label: it.text })),
  ]);

  async function loadAll(): Promise<void> {
    if (game.view.log_omitted > 0) await table.send({ kind: 'show_whole_log' });
    await tick();
  }

  async function toggle(): Promise<void> {
    open = !open;
    if (open) await loadAll();
    else filter.clear();
  }

  async function save(format: LogFormat): Promise<void> {
    await loadAll();
    const numbers = entries.map(({ number }) => number);
    const path = await api.log.export(numbers, format);
    if (path) toast(`Exported the log to ${path}.`, { tone: 'success' });
  }
  const formats = [
    { title: 'Export as text…', run: () => save('text') },
    { title: 'Export as a spreadsheet (CSV)…', run: () => save('csv') },
    { title: 'Export as JSON…', run: () => save('json') },
  ];
</script>

<span class="buttons">
  <Button
    size="small"
    variant="ghost"
    icon="ui:filter"
    label="Filter the log"
    pressed={open}
    onclick={toggle}
  />
  <Menu size="small" icon="ui:download" label="Export the log" items={formats} />
</span>
{#if open}
  <div class="fields">
    <div class="wide">
      <TextField
        label="Search the log"
        placeholder="Search…"
        type="search"
        hideLabel
        bind:value={filter.text}
      />
    </div>
    <Select label="About the player" hideLabel options={players} bind:value={filter.seat} />
    <Select label="In the phase" hideLabel options={phases} bind:value={filter.phase} />
    <div class="wide"><Checkbox label="Only secrets" bind:checked={filter.secretsOnly} /></div>
    {#if filter.isOn && entries.length === 0}<p class="wide muted" role="status">No entry fits.</p>{/if}
  </div>
{/if}

<style>
  .buttons {
    display: flex;
    margin-left: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
    width: 100%;
    font-size: var(--text-s);
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
