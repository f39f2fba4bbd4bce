<script lang="ts">
  import type { Jinx, ScriptCharacter, ScriptView } from '$api/generated';
  import { Badge, Button, Menu } from '$lib/components';
  import { desk } from '../desk.svelte';
  import Face from '../parts/Face.svelte';

  const { view }: { view: ScriptView } = $props();

  const jinxes = $derived([...view.script.jinxes].sort((a, b) => Number(a.dormant) - Number(b.dormant)));

  const memberOf = (id: string): ScriptCharacter | undefined =>
    view.script.members.find(({ character }) => character.id === id)?.character;
  const titleOf = ({ characters }: Jinx): string =>
    characters.map((id) => (memberOf(id) ?? desk.official(id))?.name ?? id).join(' and ');
</script>

{#each jinxes as jinx (jinx.characters.join(' '))}
  {const { characters, dormant, off, source } = $derived(jinx)}
  <article>
    <header>
      {#each characters.map(memberOf) as character, index (index)}
        {#if character}<Face script={view.id} {character} size={26} />{/if}
      {/each}
      <strong dir="auto">{titleOf(jinx)}</strong>
      <Menu
        label="More for the jinx of {titleOf(jinx)}"
        size="small"
        items={[
          {
            title: 'Reword…',
            icon: 'ui:pencil',
            disabled: dormant,
            run: () => (desk.dialog = { kind: 'jinx', pair: characters }),
          },
          {
            title: off ? 'Turn on' : 'Turn off',
            icon: off ? 'ui:eye' : 'ui:eye-off',
            run: () => desk.edit({ kind: 'switchJinx', characters, off: !off }),
          },
          {
            title: 'Remove the script’s wording',
            icon: 'ui:trash',
            danger: true,
            disabled: source === 'official',
            run: () => desk.edit({ kind: 'jinx', characters, reason: '' }),
          },
        ]}
      />
    </header>
    <p class={['muted', { off }]} dir="auto">{jinx.reason}</p>
    {#if dormant}<Badge>Waits until both are on the script</Badge>
    {:else if off}<Badge tone="warn">Turned off</Badge>
    {:else if source === 'script'}<Badge tone="accent">The script’s own</Badge>{/if}
  </article>
{:else}
  <p class="muted">
    No two characters here have a jinx: a rule that settles how their abilities meet. Official ones appear by
    themselves.
  </p>
{/each}
<span>
  <Button
    size="small"
    icon="ui:plus"
    disabled={view.script.members.length < 2}
    onclick={() => (desk.dialog = { kind: 'jinx' })}
  >
    Add a jinx
  </Button>
</span>

<style>
  article {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--border);
  }

  header {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  strong {
    flex: 1;
    margin-left: 6px;
    font-weight: 600;
  }

  article p {
    margin-block: var(--space-1);
  }

  .off {
    text-decoration: line-through;
  }
</style>
