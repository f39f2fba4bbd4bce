<script lang="ts">
  import { untrack } from 'svelte';
  import { app } from '$app/app.svelte';
  import { commands } from '$app/commands.svelte';
  import { scriptOf } from '$app/mode/card';
  import { Button, Empty } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { storyteller } from '../grimoire/storyteller.svelte';
  import Storytelling from '../grimoire/Storytelling.svelte';
  import HostDialog from '../hosting/HostDialog.svelte';
  import { AUTOMATED_WAYS } from '../scripts/playing';
  import Game from './Game.svelte';
  import Setup from './setup/Setup.svelte';
  import { table } from './table.svelte';

  table.connect();

  $effect(() =>
    app.receive('table', async (intent) => {
      storyteller.preparing = null;
      if (intent.kind === 'run-script') await storyteller.prepare(intent.script, intent.way);
      else if (intent.kind === 'set-up') table.settingUp = true;
      else if (intent.kind === 'show') table.settingUp = false;
      else if (intent.kind === 'resume') await table.resume(intent.session);
      else if (intent.kind === 'replay') await table.replay(intent.session);
      else if (intent.kind === 'try-character') await table.tryCharacter(intent.character);
      else if (intent.kind === 'watch-personality') await table.watchPersonality(intent.personality);
      // A mode whose usual line-up does not start needs the form.
      else if (!(await table.quickStart())) table.settingUp = true;
    }),
  );

  const script = $derived(scriptOf(app.mode?.origin));

  // A script has a set-up of its own, with the bag.
  $effect(() => {
    if (!table.settingUp || script === undefined) return;
    table.settingUp = false;
    const isOnTheTable = untrack(() => table.followsOpenMode);
    void attempt(() => (isOnTheTable ? storyteller.prepareAnother() : storyteller.prepare(script, 'solo')));
  });

  const playing = {
    workspace: 'table',
    enabled: () => table.state !== null && !table.settingUp && !storyteller.preparing,
  } as const;
  $effect(() =>
    commands.register([
      {
        id: 'table.pause',
        title: 'Pause or play the bots',
        shortcut: 'Mod+.',
        run: table.togglePause,
        ...playing,
      },
      { id: 'table.skip', title: 'Skip ahead', shortcut: 'Mod+Enter', run: table.skip, ...playing },
      { id: 'table.back', title: 'Step back', shortcut: 'Mod+[', run: () => table.step(-1), ...playing },
      { id: 'table.forward', title: 'Step forward', shortcut: 'Mod+]', run: () => table.step(1), ...playing },
      { id: 'table.undo', title: 'Undo my last move', run: () => table.send({ kind: 'undo' }), ...playing },
      { id: 'table.test', title: 'Save the game as a test', run: table.saveAsTest, ...playing },
      { id: 'table.rematch', title: 'Rematch', run: table.rematch, ...playing },
    ]),
  );
</script>

<Storytelling>
  {#if table.state && !table.settingUp}
    <Game game={table.state} />
  {:else if table.loaded && script !== undefined}
    <Empty icon="clock-tower" title="Play {app.mode?.name}">
      <p>The rules resolve the abilities, and NPCs take the seats that you leave.</p>
      {#each AUTOMATED_WAYS as { way, title } (way)}
        <Button onclick={() => app.send({ to: 'table', kind: 'run-script', script, way })}>{title}</Button>
      {/each}
    </Empty>
  {:else if table.loaded && app.mode}
    <Setup />
  {:else if table.loaded}
    <Empty icon="round-table" title="The table is empty">
      <p>Pick a mode to play, or resume a game.</p>
      <Button variant="primary" onclick={() => app.go('home')}>Go to Home</Button>
    </Empty>
  {/if}
</Storytelling>
<HostDialog />
