<script lang="ts">
  import { api } from '$api';
  import type { ScriptMember, ScriptView } from '$api/generated';
  import { Badge, Button, Menu, Prose } from '$lib/components';
  import type { MenuItem } from '$lib/components/Menu.svelte';
  import { attempt, toast } from '$lib/toasts.svelte';
  import { newVariant } from '../actions';
  import { automation } from '../automation.svelte';
  import { desk } from '../desk.svelte';
  import { foldedId, isHomebrew } from '../members';
  import Face from '../parts/Face.svelte';
  import { trySolo } from '../playing';
  import Note from '../parts/Note.svelte';

  const { view, member }: { view: ScriptView; member: ScriptMember } = $props();

  const { character, origin, offers } = $derived(member);
  const { id, name } = $derived(character);
  const inLibrary = $derived(view.kind === 'library');
  const original = $derived(desk.official(character.official_id));
  const mine = $derived(
    inLibrary
      ? undefined
      : desk.own?.script.members.find((own) => foldedId(own.character.id) === foldedId(id))?.character,
  );
  const isJinxed = $derived(
    view.script.jinxes.some((jinx) => !jinx.dormant && !jinx.off && jinx.characters.includes(id)),
  );

  const automated = $derived(automation.member(view, id));

  function revealIfSaved(row: HTMLElement): void {
    if (desk.justSaved !== id) return;
    row.scrollIntoView({ block: 'nearest' });
    desk.justSaved = undefined;
  }

  function readRules(): void {
    if (automated?.rules)
      desk.dialog = {
        kind: 'rules',
        character,
        nameInRules: automated.name_in_rules,
        rules: automated.rules,
      };
  }
  const edit = (): void => void (desk.dialog = { kind: 'character', character, inLibrary });
  const replace = (official: string): Promise<unknown> => desk.edit({ kind: 'replace', id, official });
  const useMine = (): Promise<unknown> => desk.change((script) => api.scripts.add(script, [], [id]));

  async function keep(): Promise<void> {
    desk.setOwn(await api.scripts.keepInLibrary(view.id, [id], null));
    toast(`${name} is now in your library.`, { tone: 'success' });
  }

  const items = $derived.by(() => {
    const isOwn = isHomebrew(member);
    const all: (MenuItem | false | undefined)[] = [
      !!automated?.rules && {
        title: 'Try it solo',
        icon: 'ui:play',
        run: () => trySolo(view.id, automated.name_in_rules),
      },
      origin !== 'unknown' && {
        title: 'Start a new character from it…',
        icon: 'ui:copy',
        run: () => newVariant(character),
      },
      !inLibrary && {
        title: 'Add a jinx…',
        icon: 'ui:link',
        run: () => (desk.dialog = { kind: 'jinx', pair: [id, ''] }),
      },
      isOwn && !inLibrary && { title: 'Keep in my library', icon: 'ui:folder-plus', run: keep },
      isOwn &&
        mine?.name === name && { title: 'Take my library’s version', icon: 'ui:refresh-cw', run: useMine },
      isOwn && {
        title: 'Link to an official character…',
        icon: 'ui:languages',
        run: () => (desk.dialog = { kind: 'links', ids: [id] }),
      },
      isOwn &&
        !inLibrary &&
        original && {
          title: `Use the plain ${original.name}`,
          icon: 'ui:rotate-ccw',
          run: () => replace(original.id),
        },
      {
        title: inLibrary ? 'Delete' : 'Take off the script',
        icon: 'ui:trash',
        danger: true,
        run: () => desk.edit({ kind: 'remove', ids: [id] }),
      },
    ];
    return all.filter((item) => !!item);
  });
</script>

<Face script={view.id} {character} size={42} />
<div class="words" {@attach revealIfSaved}>
  <div class="line">
    <strong dir="auto">{name}</strong>
    {#if inLibrary && character.edition}<Badge>{character.edition}</Badge>
    {:else if origin === 'homebrew' && !inLibrary}<Badge tone="accent">
        {character.inventedTeam || 'Homebrew'}
      </Badge>
    {:else if origin === 'reworded'}<Badge>
        {original?.name === name ? 'Reworded' : original?.name}
      </Badge>{/if}
    {#if character.setup}<Badge title="Changes the set-up">Set-up</Badge>{/if}
    {#if automated?.rules === null && character.team}<Badge
        tone="warn"
        icon="ui:hand"
        title="It has no rules, so the storyteller resolves it"
      >
        By hand
      </Badge>{/if}
    {#if isJinxed}<Badge tone="info" icon="ui:link">Jinx</Badge>{/if}
  </div>
  {#if origin === 'unknown'}
    <p class="muted">Nothing in the file or the catalogue has this id.</p>
    <div class="line">
      {#if mine}<Button size="small" onclick={() => attempt(useMine)}>Use my {mine.name}</Button>{/if}
      {#each offers as { official, reason } (official)}
        <Button size="small" title={reason} onclick={() => attempt(() => replace(official))}>
          Use {desk.official(official)?.name}
        </Button>
      {/each}
      <Button size="small" variant="ghost" onclick={edit}>Define it</Button>
    </div>
  {:else}
    <p class="muted" dir="auto">{character.ability}</p>
    {#each view.brokenRules.filter((broken) => broken.id === id) as { message } (message)}
      <Note tone="bad"><Prose text={message} /></Note>
    {/each}
  {/if}
</div>
<div class={['tools', { onScript: !inLibrary }]}>
  {#if automated?.rules}<Button
      variant="ghost"
      size="small"
      icon="ui:file-code"
      label="Read the rules of {name}"
      onclick={readRules}
    />{/if}
  <Button variant="ghost" size="small" icon="ui:pencil" label="Edit {name}" onclick={edit} />
  <Menu label="More for {name}" size="small" {items} />
</div>

<style>
  .words {
    flex: 1;
    min-width: 0;
    scroll-margin: var(--space-6);
    overflow-wrap: anywhere;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
  }

  strong {
    font: 560 15.5px / 1.3 var(--font-display);
  }

  p {
    font-size: var(--text-s);
    line-height: 1.35;
    white-space: pre-line;
  }

  p + .line {
    margin-top: var(--space-1);
  }

  .tools {
    display: flex;
    justify-content: end;
  }

  /* Room for all three buttons. That for the rules comes late, and must not rewrap the rows. */
  .onScript {
    flex: 0 0 calc(3 * 28px);
  }
</style>
