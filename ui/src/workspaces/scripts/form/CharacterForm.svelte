<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$api';
  import type { ScriptCharacter, ScriptNight } from '$api/generated';
  import { confirm } from '$lib/ask.svelte';
  import { Checkbox, Tabs, Token } from '$lib/components';
  import { same } from '$lib/same';
  import { attempt, toast } from '$lib/toasts.svelte';
  import { desk, OWN } from '../desk.svelte';
  import Task from '../dialogs/Task.svelte';
  import { forgetImages, tokenOf } from '../images.svelte';
  import Stack from '../parts/Stack.svelte';
  import { NIGHTS, TEAMS } from '../words';
  import ActionsPage from './ActionsPage.svelte';
  import BasicsPage from './BasicsPage.svelte';
  import { finished } from './draft';
  import { findPlaces } from './landmarks';
  import LookPage from './LookPage.svelte';
  import NightPage from './NightPage.svelte';
  import { Rulesmith } from './rules-draft.svelte';
  import RulesPage from './RulesPage.svelte';
  import SetupPage from './SetupPage.svelte';
  import WrittenRules from './WrittenRules.svelte';

  const props: { character: ScriptCharacter; inLibrary: boolean } = $props();
  const { character, inLibrary } = untrack(() => ({ ...props }));
  const script = inLibrary ? undefined : desk.view?.script;
  const home = inLibrary ? OWN : (desk.view?.id ?? OWN);
  const isNew = character.id === '';

  const { landmarks, places: startingPlaces } = findPlaces(character, script, desk.library);

  let draft = $state(structuredClone(character));
  let places = $state({ ...startingPlaces });
  let page = $state<'basics' | 'rules' | 'look' | 'night' | 'actions' | 'setup'>('basics');
  let keepInLibrary = $state(isNew);

  const [firstSheet, otherSheet] = desk.library.sheets;
  const smith = new Rulesmith({
    script: home,
    get draft() {
      return draft;
    },
    get places() {
      return places;
    },
    nights: {
      first: { landmarks: landmarks.first, sheet: firstSheet },
      other: { landmarks: landmarks.other, sheet: otherSheet },
    },
  });

  const isBuilding = $derived(page === 'rules' && smith.rules?.code === null);
  const moved = $derived(NIGHTS.filter(({ night }) => places[night] !== startingPlaces[night]));

  async function save(): Promise<void> {
    if ([...draft.nightActions, ...draft.nightActionsScoped].some(({ name }) => !name.trim())) {
      page = 'actions';
      throw new Error('Each night action needs a name.');
    }
    await smith.finish().catch((cause: unknown) => {
      page = 'rules';
      throw cause;
    });
    const saved = finished($state.snapshot(draft), moved, places, landmarks);
    if (inLibrary) {
      const { view, id } = await api.scripts.saveCharacter(OWN, saved, []);
      desk.setOwn(view);
      if (desk.view?.id === OWN) desk.justSaved = id;
      else toast(`${saved.name} is saved in your library.`, { tone: 'success' });
      return;
    }
    const placed = NIGHTS.filter((info) => moved.includes(info) || (isNew && places[info.night] !== null));
    const moves = placed.map(({ night }): [ScriptNight, string | null] => [night, places[night]]);
    let id = '';
    const view = await desk.change(async (scriptId) => {
      const result = await api.scripts.saveCharacter(scriptId, saved, moves);
      id = result.id;
      return result.view;
    });
    // The character is saved by now, so a failure here must not invite saving it again.
    if (keepInLibrary)
      await attempt(async () => desk.setOwn(await api.scripts.keepInLibrary(view.id, [id], null)));
    forgetImages();
    desk.justSaved = id;
  }

  function mayClose(): boolean | Promise<boolean> {
    const isUnchanged = moved.length === 0 && !smith.isChanged && same(draft, character);
    return (
      isUnchanged ||
      confirm({ title: 'Discard your changes to this character?', action: 'Discard', danger: true })
    );
  }
</script>

<Task
  title={isNew ? 'New character' : `Edit ${character.name}`}
  action="Save the character"
  width={1200}
  run={save}
  {mayClose}
>
  <div class={['form', { isBuilding }]}>
    <div class="pages">
      <Tabs
        label="Parts of the character"
        bind:selected={page}
        tabs={[
          { id: 'basics', title: 'Ability' },
          {
            id: 'rules',
            title: 'Rules',
            badge: smith.rules?.code ? 'code' : smith.rules?.ability.parts.length,
          },
          { id: 'look', title: 'Look' },
          { id: 'night', title: 'Night and reminders' },
          {
            id: 'actions',
            title: 'Night actions',
            badge: draft.nightActions.length + draft.nightActionsScoped.length,
          },
          {
            id: 'setup',
            title: 'Set-up and specials',
            badge: draft.setupChanges.length + draft.special.length,
          },
        ]}
      >
        <div class="page">
          <Stack>
            {#if page === 'basics'}<BasicsPage bind:draft />
            {:else if page === 'rules'}<RulesPage {smith} {draft} />
            {:else if page === 'look'}<LookPage bind:draft />
            {:else if page === 'night'}<NightPage bind:draft bind:places {landmarks} />
            {:else if page === 'actions'}<ActionsPage bind:draft />
            {:else}<SetupPage bind:draft />{/if}
          </Stack>
        </div>
      </Tabs>
    </div>
    <aside aria-label="Preview">
      <div class="card">
        <Token {...tokenOf(home, draft)} name={draft.name || 'Nameless'} size={isBuilding ? 76 : 104} />
        <div class="about">
          <p class="eyebrow">{draft.team ? TEAMS[draft.team].name : draft.inventedTeam}</p>
          <p class="muted" dir="auto">{draft.ability}</p>
        </div>
        {#if character.official_id && !inLibrary}<p class="scope">
            Your changes hold for this script only.
          </p>{/if}
      </div>
      {#if isBuilding}<WrittenRules {smith} />{/if}
    </aside>
  </div>
  {#snippet extra()}
    {#if !inLibrary}<Checkbox label="Also keep it in my library" bind:checked={keepInLibrary} />{/if}
  {/snippet}
</Task>

<style>
  .form {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22%;
    gap: var(--space-4);
    height: min(680px, 100vh - 220px);
  }

  .isBuilding {
    grid-template-columns: minmax(0, 1fr) minmax(300px, 32%);
  }

  .pages {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .page {
    position: relative;
    padding: var(--space-4) var(--space-2) var(--space-1) var(--space-1);
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-3);
    overflow: hidden;
    border-radius: var(--radius-m);
    background: radial-gradient(circle at 50% 20%, var(--felt), var(--felt-edge));
    font-size: var(--text-s);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .about {
    display: grid;
    gap: var(--space-2);
  }

  .isBuilding .card {
    flex: none;
    flex-flow: row;
    align-items: start;
    gap: var(--space-3);
    max-height: 45%;
    padding: var(--space-3);
    text-align: start;
  }

  .isBuilding .scope {
    display: none;
  }

  .scope {
    margin-top: auto;
    color: var(--text-muted);
    font-size: var(--text-xs);
  }
</style>
