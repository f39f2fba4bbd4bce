<script lang="ts">
  import type { GrimoireCard } from '$api/generated';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { card }: { card: GrimoireCard } = $props();
  const role = $derived(storyteller.role(card.role?.[0]));
</script>

{#if role}
  <RoleToken id={role.emblem.id} side={card.role?.[1]} size={200} />
  <h2 dir="auto">You are the {role.emblem.name}</h2>
  <p class="muted">{role.team} · {card.role?.[1]}</p>
  <p class="ability" dir="auto">{role.emblem.about}</p>
{:else}
  <h2>You have no character yet</h2>
{/if}

<style>
  .ability {
    max-width: 640px;
    font-size: var(--text-xl);
    white-space: pre-line;
  }
</style>
