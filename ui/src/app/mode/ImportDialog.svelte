<!-- A package that has been verified: play it as it is, or unpack it without overwriting anything. -->
<script lang="ts">
  import { api } from '$api';
  import type { ModeCard } from '$api/generated';
  import { Button, Dialog } from '$lib/components';
  import { attempt, toast } from '$lib/toasts.svelte';
  import ModeHeading from './ModeHeading.svelte';
  import { adopt, announceFolder, playMode } from './opening';

  const { path, card, ondone }: { path: string; card: ModeCard; ondone: () => void } = $props();

  /** The folder that is in the way. */
  let taken = $state<string | null>(null);
  let busy = $state(false);

  async function unpack(replace: boolean): Promise<void> {
    busy = true;
    const result = await attempt(() => api.packages.import(path, taken, replace));
    busy = false;
    if (result?.kind === 'exists') taken = result.folder;
    if (result?.kind !== 'imported') return;
    ondone();
    announceFolder(result.state);
    if (result.replaced) toast(`What was there is now in ${result.replaced}`);
  }

  async function play(): Promise<void> {
    const state = await api.modes.openPath(path);
    adopt(state);
    ondone();
    await playMode(state.origin, 'quick-game');
  }
</script>

<Dialog open title={taken ? 'That folder exists' : 'Import a mode'} width={540} onclose={ondone}>
  <ModeHeading {card} />
  {#if taken}
    <p role="alert"><code>{taken}</code> is already there, and has not been touched.</p>
    <p class="muted">If you replace it, the old folder is kept beside it under another name.</p>
  {:else}
    {#if card.about}<p dir="auto">{card.about}</p>{/if}
    <p class="muted">Play it straight from the package, or unpack it into a folder to change it.</p>
  {/if}
  {#snippet actions()}
    <!-- The same elements in both steps, so that the focus stays. -->
    <Button variant={taken ? 'danger' : 'plain'} onclick={() => busy || (taken ? unpack(true) : play())}>
      {taken ? 'Replace' : 'Play it now'}
    </Button>
    <Button variant="primary" onclick={() => busy || unpack(false)}>
      {taken ? 'Keep both' : 'Unpack to a folder…'}
    </Button>
  {/snippet}
</Dialog>

<style>
  p {
    margin-top: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
