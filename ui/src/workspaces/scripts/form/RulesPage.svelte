<script lang="ts">
  import type { BuilderStarter, ScriptCharacter } from '$api/generated';
  import { confirm } from '$lib/ask.svelte';
  import AbilityBuilder from '$lib/builder/AbilityBuilder.svelte';
  import { newPart, noAbility } from '$lib/builder/parts';
  import StartFrom from '$lib/builder/StartFrom.svelte';
  import { Button, Prose, Segmented, Spinner } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';
  import Note from '../parts/Note.svelte';
  import { DEALT_TEAMS, TEAMS } from '../words';
  import CodeField from './CodeField.svelte';
  import type { Rulesmith } from './rules-draft.svelte';

  const { smith, draft }: { smith: Rulesmith; draft: ScriptCharacter } = $props();

  const FILES = [
    { value: 'rules', label: 'Rules' },
    { value: 'texts', label: 'Texts' },
  ] as const;

  let file = $state<'rules' | 'texts'>('rules');

  const takesASeat = $derived(draft.team === 'traveller' || DEALT_TEAMS.some((team) => team === draft.team));
  const remarks = $derived(smith.outcome?.remarks ?? []);
  const original = $derived(
    smith.bench?.starters.find(({ character }) => character.id === draft.official_id),
  );
  const starters = $derived(
    (smith.bench?.starters ?? []).map((value) => {
      const { name, team, official_id } = value.character;
      const heading = official_id && team ? TEAMS[team].plural : 'Homebrew';
      return { value, heading, label: value.rules.code ? `${name} (as code)` : name };
    }),
  );

  const startFrom = (starter: BuilderStarter): void => void attempt(() => smith.startFrom(starter));

  async function backToForm(): Promise<void> {
    const title = 'Discard the code, and go back to what the form last held?';
    if (smith.rules && (await confirm({ title, action: 'Discard the code', danger: true })))
      smith.rules.code = null;
  }

  async function remove(): Promise<void> {
    if (await confirm({ title: 'Remove this character’s rules?', action: 'Remove', danger: true }))
      smith.remove();
  }
</script>

{#snippet others()}
  <StartFrom {starters} replaces={!!smith.rules} onpick={startFrom} />
  <span class="end">
    <Button variant="ghost" size="small" icon="ui:trash" onclick={remove}>Remove the rules</Button>
  </span>
{/snippet}

{#if smith.failure}<Note tone="bad"><Prose text={smith.failure} /></Note>{/if}
{#if !smith.bench}
  {#if !smith.failure}<Spinner size={20} />{/if}
{:else if smith.bench.fault}
  <Note tone="bad">
    {smith.bench.fault} They stay in the file as they are.
    {#snippet actions()}<Button size="small" onclick={remove}>Remove the rules</Button>{/snippet}
  </Note>
{:else if !smith.rules && !takesASeat}
  <Note tone="info">Only a character that takes a seat can have rules. The storyteller runs the others.</Note>
{:else if !smith.rules}
  {const game = $derived(smith.bench.game)}
  <div class="invitation">
    <h3>
      {original ? `It plays by the ${original.character.name}’s rules` : 'Let the ability run by itself'}
    </h3>
    <p class="muted">
      Say when it works, who chooses what, and what happens. Duskwright writes the rules and proposes the
      text, the reminders and the turn at night. You can then play the character alone, and weigh it in the
      Lab.
    </p>
    <div class="row">
      <Button
        variant="primary"
        icon="ui:plus"
        onclick={() => (smith.rules = { ability: { ...noAbility(), parts: [newPart(game)] }, code: null })}
      >
        Build the ability
      </Button>
      <span class="muted">or</span>
      <StartFrom {starters} replaces={false} onpick={startFrom} />
    </div>
  </div>
{:else if smith.rules.code}
  <div class="row">
    <Segmented label="File" hideLabel options={FILES} bind:value={file} />
    <span class="end">
      <Button size="small" icon="ui:rotate-ccw" onclick={backToForm}>Back to the form</Button>
    </span>
  </div>
  {#key `${file} ${smith.codeRevision}`}
    <CodeField
      path={file === 'rules' ? 'ability.w5logic' : 'texts/en.ftl'}
      label={file === 'rules' ? 'The ability’s rules' : 'The texts of its marks and notices'}
      remarks={remarks.filter(({ inTexts }) => inTexts === (file === 'texts'))}
      bind:text={smith.rules.code[file]}
    />
  {/key}
  {#each remarks.slice(0, 5) as { isError, inTexts, line, message }, index (index)}
    <Note tone={isError ? 'bad' : 'warn'}>
      <Prose text="Line {line}{inTexts ? ' of the texts' : ''}: {message}" />
    </Note>
  {:else}
    {#if smith.outcome}<Note tone="good">The rules have no errors.</Note>{/if}
  {/each}
  <div class="row">{@render others()}</div>
{:else}
  <AbilityBuilder
    game={smith.bench.game}
    outcome={smith.outcome}
    tools={others}
    bind:ability={smith.rules.ability}
  />
{/if}

<style>
  .invitation {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 520px;
    margin: var(--space-7) auto 0;
    text-align: center;
  }
  h3 {
    font-family: var(--font-display);
    font-size: var(--text-xl);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .end {
    margin-left: auto;
  }
</style>
