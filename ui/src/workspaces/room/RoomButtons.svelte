<script lang="ts">
  import { commands } from '$app/commands.svelte';
  import { Button } from '$lib/components';
  import { room } from './room.svelte';
  import { screen } from './screen.svelte';

  $effect(() =>
    commands.register([
      {
        id: 'room.public',
        title: 'Open or close the public window',
        workspace: 'table',
        run: room.togglePublic,
      },
    ]),
  );
</script>

<Button variant="ghost" icon="ui:eye-off" label="Cover the screen (F8)" onclick={screen.cover} />
<Button
  variant="ghost"
  icon="ui:monitor"
  label="Public window"
  pressed={room.publicOpen}
  onclick={room.togglePublic}
/>
