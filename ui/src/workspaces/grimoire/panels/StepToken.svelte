<!-- The token of a step of the night: its character's, shrouded once all who wake for it are dead, or else its own. -->
<script lang="ts">
  import type { ChecklistStep } from '$api/generated';
  import { Token } from '$lib/components';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { step }: { step: ChecklistStep } = $props();

  const SIZE = 28;
  const { name, icon, colour } = $derived(step.emblem);
  const seats = $derived(storyteller.wakers(step));
</script>

{#if step.role}
  <RoleToken id={step.role} size={SIZE} dead={seats.length > 0 && seats.every(({ alive }) => !alive)} />
{:else}
  <Token {name} {icon} {colour} size={SIZE} decorative />
{/if}
