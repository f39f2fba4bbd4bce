<!-- Some players, as "the living neighbours of · you · if evil". -->
<script lang="ts">
  import type { BuiltGroup } from '$api/generated';
  import { Menu } from '$lib/components';
  import type { MenuItem } from '$lib/components/Menu.svelte';
  import { filters, relations, sources, type Answer } from './answers';
  import Clause from './Clause.svelte';
  import { getBuilder, type Scope } from './context';
  import FilterField from './FilterField.svelte';
  import MarkPick from './MarkPick.svelte';
  import NamePick from './NamePick.svelte';
  import Pick from './Pick.svelte';

  let { label, group = $bindable(), scope }: { label: string; group: BuiltGroup; scope: Scope } = $props();
  const builder = getBuilder();

  const NARROWINGS: Record<string, string | undefined> = {
    alive: 'Only the living',
    dead: 'Only the dead',
    'not you': 'Not you',
    'in the team': 'Only those of a team…',
    'the character': 'Only a character…',
    'the named character': 'Only the named character',
    marked: 'Only the marked…',
    'drunk or poisoned': 'Only the drunk or poisoned',
    'no known ally': 'No known allies',
  };
  const STEPS = {
    livingNeighbours: 'Their living neighbours instead',
    nearest: 'Their nearest neighbours of a team instead',
    lastNominee: 'Whom they last nominated instead',
    nominators: 'Whoever nominated them instead',
  };

  const onePicker = $derived(builder.game.family === 'script' ? 'the storyteller picks' : 'by lot');
  const items = $derived.by((): MenuItem[] => {
    const item = <Value,>(
      title: string | undefined,
      { value, reason }: Answer<Value>,
      use: (it: Value) => void,
    ) => (title && !reason ? [{ title, run: () => use(value) }] : []);
    return [
      ...filters(builder.game).flatMap((it) =>
        item(NARROWINGS[it.label], it, (filter) => group.only.push(filter)),
      ),
      ...relations(builder.game).flatMap((it) =>
        item(STEPS[it.value.kind], it, (to) => (group.relation = to)),
      ),
      { title: 'You as well', disabled: group.withMe, run: () => (group.withMe = true) },
      {
        title: `Just one of them (${onePicker})`,
        disabled: group.one || !scope.mayAsk,
        run: () => (group.one = true),
      },
    ];
  });
</script>

{#if group.one}
  <Clause label="“just one”" onremove={() => (group.one = false)}>one ({onePicker}) of</Clause>
{/if}
{#if group.relation}
  <Clause label="the step to other players" onremove={() => (group.relation = null)}>
    <Pick label="{label}: step" answers={relations(builder.game)} bind:value={group.relation} />
    {#if group.relation.kind === 'nearest'}<NamePick naming="team" bind:value={group.relation.team} /> from{/if}
  </Clause>
{/if}
<Pick {label} answers={sources(builder.game, scope.chosen, scope.subject)} bind:value={group.source} />
{#if group.source.kind === 'marked'}<MarkPick bind:mark={group.source.mark} />{/if}
{#each group.only as filter, index (index)}
  <Clause label="this test" onremove={() => group.only.splice(index, 1)}>
    {index === 0 ? 'if' : 'and'}
    <FilterField bind:filter={() => filter, (it) => (group.only[index] = it)} />
  </Clause>
{/each}
{#if group.withMe}<Clause label="“and you”" onremove={() => (group.withMe = false)}>and you</Clause>{/if}
<Menu label="{label}: narrow or widen" icon="ui:filter" size="small" {items} />
