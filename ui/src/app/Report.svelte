<script lang="ts">
  import { api } from '$api';
  import { Button, Dialog } from '$lib/components';
  import { attempt, messageOf } from '$lib/toasts.svelte';
  import { closeOverlay } from './overlay.svelte';

  function showEnd(log: HTMLTextAreaElement): void {
    log.scrollTop = log.scrollHeight;
  }
</script>

<Dialog open title="Report a problem" width={760} onclose={closeOverlay}>
  <p>
    Say what you did and what you expected, and attach the log. If it happened in a game, export that session
    at Home and attach it too.
  </p>
  <p class="muted">
    The log holds faults and error messages, which may name your files. Duskwright never sends it anywhere.
  </p>
  {#await api.faults.readLog() then { path, lines }}
    <p><code>{path}</code></p>
    <textarea
      class="control"
      aria-label="The end of the log"
      readonly
      rows="12"
      value={lines.join('\n')}
      {@attach showEnd}></textarea>
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
  {#snippet actions()}
    <Button variant="primary" icon="ui:folder-open" onclick={() => attempt(() => api.faults.showLog())}>
      Show the log’s folder
    </Button>
  {/snippet}
</Dialog>

<style>
  p {
    margin-bottom: var(--space-3);
    overflow-wrap: anywhere;
  }

  textarea {
    width: 100%;
    font-family: var(--font-mono);
    font-size: var(--text-s);
    resize: none;
  }
</style>
