<script lang="ts">
  import { api } from '$api';
  import { askNewName } from '$lib/ask.svelte';
  import { Menu } from '$lib/components';
  import { count } from '$lib/count';
  import { editLibrary, newScript } from '../actions';
  import { desk } from '../desk.svelte';
  import { editionName, type Entry } from './library';

  /** The entries are all official or all the user's; without `isNamed` they are not one edition. */
  const { entries, isNamed }: { entries: Entry[]; isNamed: boolean } = $props();

  const ids = $derived(entries.map(({ character }) => character.id));
  const isOwn = $derived(entries.some(({ own }) => own));
  const name = $derived(isNamed && entries[0] ? editionName(entries[0]) : '');
  const picks = $derived<[string[], string[]]>(isOwn ? [[], ids] : [ids, []]);
  const isFixed = $derived(!isOwn || !isNamed);

  async function rename(): Promise<void> {
    const edition = await askNewName('Rename the edition', name);
    if (edition !== null)
      await editLibrary({ kind: 'edition', ids, edition }, `The edition is now “${edition}”.`);
  }
</script>

<Menu
  label="More for the edition"
  items={[
    {
      title: 'Put all of it on the script',
      icon: 'ui:plus',
      disabled: ids.length === 0,
      run: () => desk.change((id) => api.scripts.add(id, ...picks)),
    },
    { title: 'Start a script from it…', icon: 'ui:file-plus', run: () => newScript(name, ...picks) },
    { title: 'Rename…', icon: 'ui:pencil', disabled: isFixed, run: rename },
    {
      title: 'Delete from my library',
      icon: 'ui:trash',
      danger: true,
      disabled: isFixed,
      run: () =>
        editLibrary({ kind: 'remove', ids }, `Deleted “${name}” with its ${count(ids.length, 'character')}.`),
    },
  ]}
/>
