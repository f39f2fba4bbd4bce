<script lang="ts">
  import type { ScriptCharacter, ScriptView } from '$api/generated';
  import { Button, Dialog } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import { openRules, trySolo } from '../playing';

  interface Props {
    view: ScriptView;
    character: ScriptCharacter;
    nameInRules: string;
    rules: [path: string, text: string];
  }

  const { view, character, nameInRules, rules }: Props = $props();
  const [path, text] = $derived(rules);

  function leaveFor(work: () => Promise<void>): void {
    void attempt(work);
    desk.closeDialog();
  }
</script>

<Dialog open title="The rules of {character.name}" width={820} onclose={desk.closeDialog}>
  <p class="muted" dir="auto">{character.ability}</p>
  <div class="code">
    <!-- The editor is large, and loads only when it is needed. -->
    {#await import('../../rules/code/CodeView.svelte') then { default: CodeView }}
      <CodeView {path} {text} label="The rules of {character.name}" />
    {/await}
  </div>
  {#snippet actions()}
    <Button variant="ghost" icon="ui:file-code" onclick={() => leaveFor(() => openRules(view.id, path))}>
      Open in Rules
    </Button>
    <Button icon="ui:play" onclick={() => leaveFor(() => trySolo(view.id, nameInRules))}>Try it solo</Button>
    <Button variant="primary" onclick={desk.closeDialog}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .code {
    height: min(420px, 55vh);
    margin-top: var(--space-3);
  }
</style>
