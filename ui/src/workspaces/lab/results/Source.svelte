<!-- A line of the rules, which opens in the editor. -->
<script lang="ts">
  import type { LabRunView } from '$api/generated';
  import { attempt } from '$lib/toasts.svelte';
  import { lab } from '../lab.svelte';
  import { openLine } from '../leads';

  interface Props {
    run: LabRunView;
    file: string;
    line: number;
    source: string | null;
    /** In place of the file's name. */
    label?: string;
  }

  const { run, file, line, source, label }: Props = $props();

  async function open(): Promise<void> {
    await openLine(run, file, line);
    if (!run.summary.is_running) await lab.shade(run);
  }
</script>

<button type="button" title="Open this line in the editor" onclick={() => attempt(open)}>
  <span class="place">{label ?? file}, line {line}</span>
  <code class="truncate">{source}</code>
</button>

<style>
  button {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    width: 100%;
    padding: 5px var(--space-2);
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
    font-size: var(--text-s);
    text-align: start;
  }

  .place {
    flex: none;
    max-width: 60%;
    color: var(--accent-strong);
    text-decoration: underline;
    text-decoration-color: var(--border-strong);
    text-underline-offset: 3px;
    overflow-wrap: anywhere;
  }

  button:hover .place {
    text-decoration-color: currentcolor;
  }

  code {
    font-variant-ligatures: none;
  }
</style>
