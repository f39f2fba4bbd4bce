<!-- A team or a character. -->
<script lang="ts" module>
  export type Naming = 'team' | 'side' | 'kind' | 'counted' | 'character';
</script>

<script lang="ts">
  import { optionsByName } from '../options';
  import { MY_SIDE, type Answer } from './answers';
  import { getBuilder } from './context';
  import Pick from './Pick.svelte';

  let { naming, value = $bindable() }: { naming: Naming; value: string } = $props();
  const builder = getBuilder();

  const answers = $derived.by((): Answer<string>[] => {
    const { teams, sides, characters, family } = builder.game;
    const isSide = (id: string): boolean => sides.includes(id);
    const entries = {
      team: teams,
      side: teams.filter(({ id }) => isSide(id)),
      kind: teams.filter(({ id }) => family !== 'script' || !isSide(id)),
      counted: teams.filter(({ id }) => ['Outsider', 'Minion', 'Demon'].includes(id)),
      // A translation is listed again under its official id.
      character: characters
        .filter((it, at) => it.id === value || characters.findIndex(({ rule }) => rule === it.rule) === at)
        .sort((a, b) => a.name.localeCompare(b.name)),
    }[naming];
    const mine = naming === 'team' || naming === 'side' ? [{ value: MY_SIDE, label: 'your side' }] : [];
    return [...optionsByName(entries), ...mine];
  });
</script>

<Pick label={naming === 'character' ? 'Which character' : 'Which team'} {answers} bind:value />
