<script lang="ts">
  import type { ScriptCard } from '$api/generated';
  import { Button, Menu } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import CardShell from '../home/CardShell.svelte';
  import { when } from '../home/when';
  import { deleteScript, duplicate } from './actions';
  import { desk } from './desk.svelte';
  import { tokenOf } from './images.svelte';
  import { makeUp } from './words';

  const BASE_LOOKS: Record<string, { icon: string; colour: string } | undefined> = {
    'trouble-brewing': { icon: 'cauldron', colour: '#7a2630' },
    'bad-moon-rising': { icon: 'evil-moon', colour: '#8a5018' },
    'sects-and-violets': { icon: 'vine-flower', colour: '#5a2f6e' },
  };

  const { card }: { card: ScriptCard } = $props();

  const look = $derived(
    BASE_LOOKS[card.id] ?? { icon: card.problem ? 'broken-pottery' : 'scroll-unfurled', colour: '#33496e' },
  );
  const facts = $derived(
    [card.author, card.changed && when(card.changed, Date.now())].filter(Boolean).join(' · '),
  );
  const open = (): unknown => attempt(() => desk.open(card.id));
</script>

<CardShell
  name={card.title}
  action="Open {card.title}"
  {facts}
  about={card.problem ?? makeUp(card.counts)}
  {...look}
  cast={card.cast.map((character) => tokenOf(card.id, character))}
  onclick={open}
>
  <Button size="small" icon="ui:book-open" onclick={open}>Open</Button>
  <Menu
    label="More for {card.title}"
    size="small"
    items={[
      { title: 'Make a copy', icon: 'ui:copy', run: () => duplicate(card.id) },
      {
        title: 'Delete',
        icon: 'ui:trash',
        danger: true,
        disabled: card.kind === 'base',
        run: () => deleteScript(card.id, card.title),
      },
    ]}
  />
</CardShell>
