<script lang="ts">
  import type { GrimoireBag, GrimoireCast, GrimoireRole } from '$api/generated';
  import { Button, Checkbox } from '$lib/components';
  import { byTeam } from '../data';
  import RoleToken from '../RoleToken.svelte';
  import Count from './Count.svelte';
  import type { Drafting } from './drafting.svelte';

  const { drafting, bag, cast }: { drafting: Drafting; bag: GrimoireBag; cast: GrimoireCast } = $props();

  const offered = $derived(
    cast.roles
      .filter(({ team }) => team !== 'Traveller' && team !== 'Extra')
      .filter(({ has_rules }) => has_rules || !drafting.isSecret),
  );
  const leftOut = $derived(
    cast.roles.filter(({ on_script, has_rules }) => on_script && !has_rules).map(({ emblem }) => emblem.name),
  );
  const groups = $derived(byTeam(offered, (role) => role));

  function isSet(setting: string): boolean {
    const value = drafting.draft.settings[setting] ?? bag.defaults[setting];
    return value?.kind === 'bool' && value.value;
  }
</script>

{#snippet tiles(roles: GrimoireRole[])}
  <div class="g-tiles">
    {#each roles as { emblem: { id, name, about }, changes_setup, has_rules } (id)}
      {const copies = $derived(drafting.copies(id))}
      <div class="token">
        <button
          class="g-tile"
          aria-pressed={copies > 0}
          title={about}
          onclick={() => drafting.setCopies(id, copies > 0 ? 0 : 1)}
        >
          <span class={['disc', { changes: changes_setup, out: copies === 0 && !drafting.isSecret }]}>
            <RoleToken {id} size={48} />
          </span>
          <bdi>{name}{copies > 1 ? ` ×${copies}` : ''}</bdi>
          {#if cast.automated && !has_rules}<span class="g-small">by hand</span>{/if}
        </button>
        {#if copies > 0 && (bag.copies[id] ?? 1) > 1}
          <div class="copies">
            <Button
              size="small"
              icon="ui:minus"
              label="One {name} fewer"
              onclick={() => drafting.setCopies(id, copies - 1)}
            />
            <Button
              size="small"
              icon="ui:plus"
              label="One more {name}"
              disabled={copies >= (bag.copies[id] ?? 1)}
              onclick={() => drafting.setCopies(id, copies + 1)}
            />
          </div>
        {/if}
      </div>
    {/each}
  </div>
{/snippet}

<section class="g-panel" aria-label="The bag">
  {#if drafting.isSecret}
    <div class="g-stack">
      <h3>The bag is the storyteller’s secret</h3>
      <p class="g-small">
        It is filled at random when you deal. Click a token to make sure that it is in play.
      </p>
      {#if leftOut.length > 0}<p class="g-small" dir="auto">
          Never dealt, since only a person could resolve them: {leftOut.join(', ')}.
        </p>{/if}
    </div>
  {:else}
    <div class="g-row">
      <Button icon="ui:shuffle" onclick={() => drafting.judge('anew')}>Random bag</Button>
      <Button onclick={() => drafting.judge('rest')}>Fill the rest</Button>
      <span class="g-small">Click a token to put it in. A purple ring changes the set-up.</span>
    </div>{/if}
  {#each groups as { team, title, items } (team)}
    {const count = $derived(bag.teams.find((it) => it.team === team))}
    {#if count}
      <div class="g-stack" data-team={team}>
        {#if drafting.isSecret}<h3 class="eyebrow">{title}</h3>{:else}<Count
            {title}
            {count}
            {drafting}
          />{/if}
        {@render tiles(items)}
      </div>
    {:else}
      <details open={items.some((role) => role.on_script)}>
        <summary>{title}</summary>
        {@render tiles(items)}
      </details>
    {/if}
  {/each}
  <div class="g-stack">
    <h3 class="eyebrow">Unsettled rulings</h3>
    {#each bag.settings as { id, name, about } (id)}
      <Checkbox
        label={name}
        hint={about ?? undefined}
        checked={isSet(id)}
        onchange={(value) => drafting.change((draft) => (draft.settings[id] = { kind: 'bool', value }))}
      />
    {/each}
  </div>
</section>

<style>
  section {
    padding-inline: var(--space-4);
  }
  .token {
    display: grid;
    align-content: start;
  }
  .disc {
    display: flex;
    border-radius: 50%;
  }
  .out {
    opacity: 0.6;
  }
  .changes {
    box-shadow: 0 0 0 3px #a064d8;
  }
  .copies {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  summary {
    font: 600 var(--text-l) var(--font-display);
    cursor: pointer;
  }
</style>
