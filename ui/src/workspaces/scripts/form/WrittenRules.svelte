<!-- The rules that the builder writes, beside its form. -->
<script lang="ts">
  import { Button } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import CodeView from '../../rules/code/CodeView.svelte';
  import type { Rulesmith } from './rules-draft.svelte';

  const { smith }: { smith: Rulesmith } = $props();

  const code = $derived(smith.outcome?.code?.rules);
</script>

<div class="written">
  {#if smith.canPropose}
    <Button size="small" icon="ui:refresh-cw" onclick={() => smith.useProposal()}>
      Use the proposed text, reminders and turns
    </Button>
  {/if}
  <div class="head">
    <span class="eyebrow">The rules that it writes</span>
    <Button
      variant="ghost"
      size="small"
      icon="ui:pencil"
      disabled={!code}
      onclick={() => attempt(() => smith.editAsCode())}
    >
      Edit as code
    </Button>
  </div>
  <div class="code">
    <CodeView
      path="ability.w5logic"
      label="The rules that it writes"
      text={code ?? '// Mend the marked part first.'}
    />
  </div>
</div>

<style>
  .written {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .code {
    flex: 1 1 0;
    min-height: 0;
  }
  .code :global(.cm-editor) {
    font-size: 11.5px;
  }
</style>
