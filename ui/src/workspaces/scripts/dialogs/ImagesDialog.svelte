<script lang="ts">
  import { api } from '$api';
  import type { ImageDownload, ScriptView } from '$api/generated';
  import { count } from '$lib/count';
  import { toast } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import { forgetImages } from '../images.svelte';
  import Note from '../parts/Note.svelte';
  import Task from './Task.svelte';

  const { view }: { view: ScriptView } = $props();

  let progress = $state.raw<ImageDownload>();
  let failed = $state.raw<[string, string][]>([]);

  const { web, hosts } = $derived(view.missingImages);

  $effect(() => api.scripts.onDownloading((report) => progress && (progress = report)));
  // However the dialog goes, the download stops with it.
  $effect(() => () => void api.scripts.cancelDownload());

  async function download(): Promise<boolean> {
    [progress, failed] = [{ total: web.length, loaded: 0, failed: [] }, []];
    const report = await api.scripts.downloadImages(view.id).finally(() => (progress = undefined));
    failed = report.failed;
    forgetImages();
    await desk.refresh();
    if (report.loaded > 0) toast(`Loaded ${count(report.loaded, 'image')}.`, { tone: 'success' });
    return failed.length === 0;
  }
</script>

<Task
  title="Load images from the web"
  action={failed.length > 0 ? 'Try again' : `Load ${count(web.length, 'image')}`}
  run={download}
>
  <p class="muted">
    Duskwright asks these sites for the script’s images, which tells them your internet address. It keeps the
    images, so they show without a connection from then on.
  </p>
  <ul aria-label="Sites">
    {#each hosts as host (host)}<li><code>{host}</code></li>{/each}
  </ul>
  {#if progress}
    <progress aria-label="Images loaded" max={progress.total} value={progress.loaded + progress.failed.length}
    ></progress>
  {/if}
  {#if failed.length > 0}
    <Note tone="warn">
      {count(failed.length, 'image')} did not load. A drawn token stands in for each.
      <ul>
        {#each failed as [address, why] (address)}<li>{why} <code class="muted">{address}</code></li>{/each}
      </ul>
    </Note>
  {/if}
</Task>

<style>
  ul {
    margin: 0;
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
