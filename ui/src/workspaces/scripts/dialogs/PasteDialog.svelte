<script lang="ts">
  import { api } from '$api';
  import { TextField } from '$lib/components';
  import { showImport } from '../actions';
  import Task from './Task.svelte';

  let text = $state('');
</script>

<Task
  title="Paste a script"
  action="Import"
  width={620}
  disabled={!text.trim()}
  run={async () => showImport(await api.scripts.importText(text))}
>
  <TextField
    label="The script’s JSON"
    hint="A whole script, or a single character for your library. Small slips are mended, and each is reported."
    multiline
    rows={12}
    spellcheck="false"
    style="font-family: var(--font-mono); font-size: var(--text-s)"
    placeholder={JSON.stringify(['washerwoman', 'drunk', 'poisoner', 'imp'])}
    bind:value={text}
  />
</Task>
