<!-- Players, characters or plain answers to pick from. -->
<script lang="ts">
  import type { Datum, GrimoireChoice } from '$api/generated';
  import { Button, Token } from '$lib/components';
  import { byTeam } from './data';
  import { isAmong } from './picks';
  import RoleToken from './RoleToken.svelte';
  import { storyteller } from './storyteller.svelte';

  interface Props {
    choices: GrimoireChoice[];
    picked: Datum[];
    /** No further pick is allowed. */
    full?: boolean;
    /** For a player's eyes: the seats that they know to be dead. No seat then shows its character. */
    knownDead?: number[];
    onpick: (value: Datum) => void;
  }
  const { choices, picked, full = false, knownDead, onpick }: Props = $props();

  const kind = $derived(choices[0]?.value.kind);
  const size = $derived(knownDead ? 60 : 46);
  const isPicked = (value: Datum): boolean => isAmong(picked, value);
  const roleOf = ({ value }: GrimoireChoice) =>
    value.kind === 'character' ? storyteller.role(value.value) : undefined;
  /** For the storyteller's eyes alone. */
  const holders = (id: string): string[] =>
    (knownDead ? [] : (storyteller.game?.seats ?? [])).flatMap(({ name, role, believes }) =>
      role === id ? name : believes === id ? `${name} thinks so` : [],
    );
</script>

{#snippet tiles(items: GrimoireChoice[])}
  <div class="g-tiles">
    {#each items as { value, label } (JSON.stringify(value))}
      <button
        class="g-tile"
        aria-pressed={isPicked(value)}
        disabled={full && !isPicked(value)}
        title={roleOf({ value, label })?.emblem.about}
        onclick={() => onpick(value)}
      >
        {#if value.kind === 'character'}
          <RoleToken id={value.value} {size} />
          <bdi>{label}</bdi>
          {#each holders(value.value) as name, index (index)}<bdi class="mark">{name}</bdi>{/each}
        {:else if value.kind === 'seat' && knownDead}
          <Token name={label} {size} dead={knownDead.includes(value.value)} />
        {:else if value.kind === 'seat'}
          {const seat = $derived(storyteller.seat(value.value))}
          <RoleToken id={seat?.role ?? null} {size} dead={seat?.alive === false} />
          <strong dir="auto">{label}</strong>
          <span class="muted">{storyteller.roleName(seat?.role ?? '')}</span>
          {#each seat ? [...seat.effects, ...seat.reminders] : [] as { source, text }, index (index)}
            <span class="mark"><RoleToken id={source} size={14} /><bdi>{text}</bdi></span>
          {/each}
        {/if}
      </button>
    {/each}
  </div>
{/snippet}

{#if kind === 'character'}
  {#each byTeam(choices, roleOf) as { title, items } (title)}
    <section class="g-stack">
      <h3 class="eyebrow">{title}</h3>
      {@render tiles(items)}
    </section>
  {/each}
{:else if kind === 'seat'}
  {@render tiles(choices)}
{:else}
  <div class="g-row plain">
    {#each choices as { value, label } (label)}
      <Button size="large" onclick={() => onpick(value)}>{label}</Button>
    {/each}
  </div>
{/if}

<style>
  .mark {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    color: var(--accent-strong);
    font-size: var(--text-xs);
  }
  .plain {
    justify-content: center;
  }
</style>
