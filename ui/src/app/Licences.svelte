<script lang="ts">
  import { Badge, Dialog, Spinner, TextField } from '$lib/components';
  import { SvelteSet } from 'svelte/reactivity';
  import { NOTICES_FILE, type Notice, type Notices } from './notices';
  import { closeOverlay } from './overlay.svelte';

  const loading = fetch(`/${NOTICES_FILE}`).then((response) => response.json() as Promise<Notices>);
  /** All the texts at once would be megabytes of page. */
  const opened = new SvelteSet<Notice>();

  let query = $state('');

  const matches = ({ kind, name, licence }: Notice): boolean =>
    `${kind} ${name} ${licence}`.toLowerCase().includes(query.trim().toLowerCase());
</script>

<Dialog open title="Licences" width={760} onclose={closeOverlay}>
  <p class="muted">Duskwright is under the MIT licence, and includes this work of others.</p>
  <TextField type="search" label="Find a name or a licence" bind:value={query} />
  <div class="list">
    {#await loading}
      <Spinner />
    {:then { notices, texts }}
      {#each notices.filter(matches) as notice (notice)}
        <details ontoggle={() => opened.add(notice)}>
          <summary>
            <span class="name">{notice.name} <span class="muted">{notice.version}</span></span>
            <span class="muted">{notice.licence}</span>
            <Badge>{notice.kind}</Badge>
          </summary>
          {#if opened.has(notice)}
            <p>{notice.credit}</p>
            {#each notice.texts as place (place)}<pre>{texts[place]}</pre>{/each}
          {/if}
        </details>
      {:else}
        <p class="muted">Nothing has that name or licence.</p>
      {/each}
    {/await}
  </div>
</Dialog>

<style>
  p {
    margin-bottom: var(--space-3);
    overflow-wrap: anywhere;
  }

  .list {
    height: 52vh;
    margin-top: var(--space-3);
    overflow-y: auto;
    font-size: var(--text-s);
  }

  details {
    padding: 0 var(--space-3) 0 var(--space-1);
    border-bottom: 1px solid var(--border);
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) 0;
    cursor: pointer;
  }

  .name {
    flex: 1 0 auto;
  }

  pre {
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
