<script lang="ts">
  import type { ScriptCharacter, ScriptNight } from '$api/generated';
  import { Select, TextField } from '$lib/components';
  import Lines from '../parts/Lines.svelte';
  import Stack from '../parts/Stack.svelte';
  import { NIGHTS } from '../words';
  import type { Landmark, Places } from './landmarks';

  interface Props {
    draft: ScriptCharacter;
    places: Places;
    landmarks: Record<ScriptNight, Landmark[]>;
  }

  let { draft = $bindable(), places = $bindable(), landmarks }: Props = $props();
</script>

<Stack columns="repeat(2, minmax(0, 1fr))">
  {#each NIGHTS as { night, title, reminder } (night)}
    <Stack>
      <Select
        label={title}
        bind:value={places[night]}
        options={[
          { value: null, label: 'Does not wake' },
          { value: '', label: 'Before all else' },
          ...landmarks[night].map(({ id, name }) => ({ value: id, label: `After ${name}` })),
        ]}
      />
      <TextField
        label="{title}: what the storyteller does"
        hint="*Word* names a token; :reminder: marks placing one."
        multiline
        rows={4}
        disabled={places[night] === null}
        bind:value={draft[reminder]}
      />
    </Stack>
  {/each}
  <Lines
    legend="Reminders"
    noun="reminder"
    hint="One for each token, at hand while it is in play."
    bind:lines={draft.reminders}
  />
  <Lines
    legend="Global reminders"
    noun="global reminder"
    hint="At hand while it is merely on the script."
    bind:lines={draft.remindersGlobal}
  />
</Stack>
