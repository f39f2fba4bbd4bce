<script lang="ts">
  import { api } from '$api';
  import type { PrintOptions, PrintPart, ScriptView } from '$api/generated';
  import { Segmented } from '$lib/components';
  import { optionsByLabel } from '$lib/options';
  import { remembered } from '$lib/remembered.svelte';
  import { attempt, toast } from '$lib/toasts.svelte';
  import Checkboxes from '../parts/Checkboxes.svelte';
  import Stack from '../parts/Stack.svelte';
  import Task from './Task.svelte';

  const PARTS: Record<PrintPart, string> = {
    characters: 'Character sheet',
    nights: 'Night sheets',
    tokens: 'Character tokens',
    reminders: 'Reminder tokens',
  };

  const { view }: { view: ScriptView } = $props();

  const parts = remembered<PrintPart[]>('scripts.print.parts', ['characters', 'nights']);
  const paper = remembered<PrintOptions['paper']>('scripts.print.paper', 'a4');
  const options = $derived({ parts: parts.value, paper: paper.value });

  /** A shadow root keeps the page's styles and the studio's apart. */
  function preview(host: HTMLElement): () => void {
    let isCurrent = true;
    const page = api.scripts.printPreview(view.id, options);
    void attempt(async () => {
      const parsed = new DOMParser().parseFromString(await page, 'text/html');
      if (!isCurrent) return;
      (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).replaceChildren(
        ...parsed.querySelectorAll('style, main'),
      );
    });
    return () => (isCurrent = false);
  }

  async function save(): Promise<boolean> {
    const path = await api.scripts.savePrint(view.id, options);
    if (path) toast(`Saved ${path}. Open it in a browser to print it.`, { tone: 'success' });
    return path !== null;
  }
</script>

<Task
  title="Sheets and tokens"
  action="Save to print…"
  width={900}
  disabled={parts.value.length === 0}
  run={save}
>
  <Stack columns="200px minmax(0, 1fr)">
    <Stack>
      <Checkboxes legend="What to print" labels={PARTS} bind:chosen={parts.value} />
      <Segmented
        label="Paper"
        bind:value={paper.value}
        options={optionsByLabel({ a4: 'A4', letter: 'Letter' })}
      />
      <p class="muted">
        You get one web page. Print it from any browser, or save it as a PDF there. At 100%, tokens are
        45&nbsp;mm and reminders 25&nbsp;mm across.
      </p>
    </Stack>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="preview" role="img" aria-label="Preview" tabindex="0">
      <div aria-hidden="true" {@attach preview}></div>
    </div>
  </Stack>
</Task>

<style>
  p {
    font-size: var(--text-s);
  }

  .preview {
    position: relative;
    height: calc(100vh - 220px);
    padding-top: var(--space-3);
    overflow: auto;
    border-radius: var(--radius-m);
    background: var(--surface-sunken);
  }

  /* Scaled, not zoomed: zoom would hold small text at the least font size and change the layout. */
  .preview div {
    width: calc(100% / 0.74);
    height: 0;
    scale: 0.74;
    transform-origin: 0 0;
  }
</style>
