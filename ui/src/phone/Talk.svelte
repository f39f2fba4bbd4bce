<!-- Speech that NPCs understand. The host, which knows the deal, says whether a reported character is an enemy. -->
<script lang="ts">
  import type { PhoneScene } from '$api/generated';
  import { Button } from '$lib/components';
  import { floorWords } from '../workspaces/grimoire/player-view';
  import { viewerSeat } from '../workspaces/table/datum';
  import SpeechDialog from '../workspaces/table/npcs/SpeechDialog.svelte';
  import { openQuestion, type Verb, VERBS } from '../workspaces/table/npcs/speeches';
  import { visit } from './visit.svelte';

  const { scene, isScript }: { scene: PhoneScene; isScript: boolean } = $props();

  const { view } = $derived(scene);
  const me = $derived(viewerSeat(view.viewer));
  const question = $derived(me === null ? undefined : openQuestion(visit.log, me));
  const floor = $derived(floorWords(view));
  const verbs = Object.keys(VERBS) as Verb[];
  let verb = $state<Verb | null>(null);
</script>

{#if me !== null && view.can_chat && scene.npcs.length + view.stand_ins.length > 0}
  {#if question}
    <p role="status"><strong>{question.speaker}:</strong> {question.text}</p>
  {:else if scene.has_floor}
    <p class="muted" role="status">{floor.status}</p>
  {/if}
  {#each verbs as each (each)}
    <Button size="small" onclick={() => (verb = each)}>{VERBS[each].title}…</Button>
  {/each}
  {#if verb}
    <SpeechDialog
      {view}
      minority={[]}
      retells={isScript}
      {me}
      {verb}
      busy={visit.busy}
      onact={visit.act}
      onclose={() => (verb = null)}
    />
  {/if}
{/if}
{#if scene.has_floor}
  <Button size="small" variant="ghost" icon="ui:skip-forward" onclick={visit.leaveFloor}>
    {floor.leave}
  </Button>
{/if}

<style>
  p {
    width: 100%;
    font-size: var(--text-s);
  }
</style>
