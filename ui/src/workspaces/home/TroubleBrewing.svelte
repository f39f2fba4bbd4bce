<!-- The one base script whose every character has rules. -->
<script lang="ts">
  import { playMode } from '$app/mode/opening';
  import { Button, Menu } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { AUTOMATED_WAYS, openInLab, originOf, setUp } from '../scripts/playing';
  import CardShell from './CardShell.svelte';

  const SCRIPT = 'trouble-brewing';
  const CAST = [
    { name: 'Imp', icon: 'imp-laugh' },
    { name: 'Poisoner', icon: 'poison-bottle' },
    { name: 'Drunk', icon: 'beer-bottle' },
    { name: 'Ravenkeeper', icon: 'raven' },
  ];
  const items = [
    ...AUTOMATED_WAYS.map(({ way, ...item }) => ({ ...item, run: () => setUp(SCRIPT, way) })),
    { title: 'Open in the Lab', icon: 'ui:flask-conical', run: () => openInLab(SCRIPT) },
  ];
</script>

<CardShell
  name="Trouble Brewing"
  action="Play Trouble Brewing"
  facts="5–20 players · unofficial"
  about="The first script of Blood on the Clocktower, with every ability automated. Take a seat, or tell the story."
  invitation="Play"
  icon="cauldron"
  colour="#7a2338"
  cast={CAST}
  onclick={() => attempt(() => playMode(originOf(SCRIPT), 'quick-game'))}
>
  <Button
    size="small"
    icon="ui:users"
    aria-label="Set up Trouble Brewing"
    onclick={() => setUp(SCRIPT, 'solo')}
  >
    Set up
  </Button>
  <Button
    variant="ghost"
    size="small"
    icon="ui:book-open"
    aria-label="Storytell Trouble Brewing"
    onclick={() => setUp(SCRIPT, 'practice')}
  >
    Storytell
  </Button>
  <Menu label="More for Trouble Brewing" size="small" {items} />
</CardShell>
