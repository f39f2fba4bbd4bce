<!-- What the form's answers will become. -->
<script lang="ts">
  import type { CharacterDesign, CharacterFiles, FormChoice } from '$api/generated';
  import Cautions from '$lib/builder/Cautions.svelte';
  import { Token } from '$lib/components';
  import CodeView from '../code/CodeView.svelte';

  interface Props {
    design: CharacterDesign;
    team: FormChoice | undefined;
    written: CharacterFiles | null;
  }

  const { design, team, written }: Props = $props();

  const name = $derived(design.name.trim() || 'Your character');
  const rules = $derived(written?.files[0]);
  /** The last line is for the form, not for people. */
  const text = $derived(rules?.text.replace(/\n\/\/ The form's answers: .*\n$/, '') ?? '');
</script>

<div class="preview">
  <div class="card">
    <Token {name} icon={design.icon} colour={team?.colour} size={72} showName={false} />
    <div dir="auto">
      <h3>{name}</h3>
      <p class="eyebrow">{team?.name}</p>
      <p>{design.about.trim() || written?.description}</p>
    </div>
  </div>
  <Cautions cautions={written?.cautions} />
  <div class="code">
    {#if rules}<CodeView path={rules.path} label="The rules that it writes" {text} />{/if}
  </div>
  <p class="rules-aside">{written ? `Writes ${written.files.map(({ path }) => path).join(', ')}` : ''}</p>
</div>

<style>
  .preview {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
  }
  .card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    min-height: 116px;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-m);
    background: var(--surface-raised);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  h3 {
    font-family: var(--font-display);
    font-size: var(--text-xl);
  }
  .code {
    flex: 1 1 0;
    min-height: 120px;
  }
  .code :global(.cm-editor) {
    font-size: 11.5px;
  }
</style>
