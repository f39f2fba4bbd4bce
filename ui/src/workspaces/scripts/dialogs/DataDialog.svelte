<script lang="ts">
  import { api } from '$api';
  import type { OfficialDataFile } from '$api/generated';
  import { Badge, Button, Dialog, Prose } from '$lib/components';
  import { UNOFFICIAL } from '$lib/disclaimer';
  import { attempt } from '$lib/toasts.svelte';
  import { dataChanged } from '../actions';
  import { desk } from '../desk.svelte';
  import Note from '../parts/Note.svelte';
  import Stack from '../parts/Stack.svelte';

  const CONTENTS = {
    characters: 'Abilities, reminders and new characters',
    jinxes: 'The current jinxes',
    nightSheet: 'The order of both nights',
  };

  let files = $state.raw<OfficialDataFile[]>([]);
  void attempt(async () => (files = await api.scripts.officialData()));

  function change(work: () => Promise<OfficialDataFile[]>): void {
    void attempt(async () => {
      files = await work();
      await dataChanged();
    });
  }
</script>

<Dialog open title="Official wording" width={560} onclose={desk.closeDialog}>
  <Stack>
    <p class="muted">
      Duskwright describes the official characters in its own words. To see the publisher’s wording, and
      characters that are newer than this release, get these files from The Pandemonium Institute’s <code>
        botc-release
      </code>
      repository and load each of them here. They stay on this computer.
    </p>
    {#each files as { kind, name, loaded, problems } (kind)}
      <div class="file panel">
        <div>
          <code>{name}</code>
          <p class="muted">{CONTENTS[kind]}</p>
        </div>
        <Badge tone={loaded ? 'good' : 'neutral'}>{loaded ? 'Loaded' : 'Duskwright’s own'}</Badge>
        {#if loaded}
          <Button
            size="small"
            variant="ghost"
            icon="ui:x"
            label="Forget {name}"
            onclick={() => change(() => api.scripts.forgetOfficialData(kind))}
          />
        {/if}
      </div>
      {#each problems as problem, index (index)}<Note tone="warn"><Prose text={problem} /></Note>{/each}
    {/each}
    <p class="muted small">
      The catalogue has {desk.library.official.length} characters and {desk.library.jinxes.length} jinxes. {UNOFFICIAL}
    </p>
  </Stack>
  {#snippet actions()}
    <Button variant="ghost" onclick={desk.closeDialog}>Done</Button>
    <Button variant="primary" icon="ui:folder-open" onclick={() => change(api.scripts.chooseOfficialData)}>
      Load a file
    </Button>
  {/snippet}
</Dialog>

<style>
  .file {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }

  .file div {
    flex: 1;
  }

  .file p,
  .small {
    font-size: var(--text-xs);
  }
</style>
