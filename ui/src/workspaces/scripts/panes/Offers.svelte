<script lang="ts">
  import { api } from '$api';
  import type { ScriptView } from '$api/generated';
  import { Button } from '$lib/components';
  import { count } from '$lib/count';
  import { remembered } from '$lib/remembered.svelte';
  import { attempt } from '$lib/toasts.svelte';
  import { dataChanged, keepAllInLibrary, opener } from '../actions';
  import { desk } from '../desk.svelte';
  import { homebrewOf, unlinkedOf } from '../members';
  import Note from '../parts/Note.svelte';

  const { view }: { view: ScriptView } = $props();

  const declined = $derived(remembered<string[]>(`scripts.declined.${view.id}`, []));
  const unlinked = $derived(unlinkedOf(view));
  const offers = $derived(
    [
      view.isOfficialList && {
        icon: 'ui:book-open',
        text: 'This looks like a list of the official characters. Its wording can stand in for Duskwright’s on every script.',
        action: 'Use this wording',
        run: adoptWording,
      },
      view.kind === 'script' &&
        view.isCollection &&
        !view.isOfficialList &&
        view.versions[0]?.label === 'As imported' &&
        homebrewOf(view).length > 0 && {
          icon: 'ui:folder-plus',
          text: 'This is a collection of characters more than a script.',
          action: 'Add to my library',
          run: () => keepAllInLibrary(view),
        },
      view.missingImages.web.length > 0 && {
        icon: 'ui:image',
        text: `It names ${count(view.missingImages.web.length, 'image')} on the web. Nothing is fetched unless you agree.`,
        action: 'Load images',
        run: opener('images'),
      },
      view.kind === 'script' &&
        unlinked.length > 0 && {
          icon: 'ui:languages',
          text: `${count(unlinked.length, 'character seems', 'characters seem')} to be translated or reworded. A link brings the original’s jinxes, set-up and night actions.`,
          action: 'Review links',
          run: () => (desk.dialog = { kind: 'links', ids: unlinked }),
        },
    ]
      .filter((offer) => offer !== false)
      .filter(({ action }) => !declined.value.includes(action)),
  );

  async function adoptWording(): Promise<void> {
    await api.scripts.adoptWording(view.id);
    desk.show();
    await dataChanged();
    desk.dialog = { kind: 'data' };
  }
</script>

{#each offers as { icon, text, action, run } (action)}
  <div>
    <Note tone="info" {icon}>
      {text}
      {#snippet actions()}
        <Button size="small" onclick={() => attempt(run)}>{action}</Button>
        <Button size="small" variant="ghost" onclick={() => (declined.value = [...declined.value, action])}>
          No, thanks
        </Button>
      {/snippet}
    </Note>
  </div>
{/each}

<style>
  div {
    margin-bottom: var(--space-2);
  }
</style>
