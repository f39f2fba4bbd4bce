<!-- One team's tokens in the bag, against what the rules or the storyteller ask for. -->
<script lang="ts">
  import type { TeamCount } from '$api/generated';
  import { Badge, Button } from '$lib/components';
  import type { Drafting } from './drafting.svelte';

  const { title, count, drafting }: { title: string; count: TeamCount; drafting: Drafting } = $props();

  const { team, allowed, standard, chosen } = $derived(count);
  const wanted = $derived(allowed.length > 3 ? `${allowed[0]} to ${allowed.at(-1)}` : allowed.join(' or '));
  const aim = $derived(allowed.includes(chosen) ? chosen : (allowed[0] ?? 0));

  const fix = (value: number): Promise<void> => drafting.change((draft) => (draft.fixed[team] = value));
  const release = (): Promise<void> =>
    drafting.change(
      (draft) =>
        (draft.fixed = Object.fromEntries(Object.entries(draft.fixed).filter(([other]) => other !== team))),
    );
</script>

<div class="g-row">
  <h3>{title}</h3>
  <Badge
    tone={allowed.includes(chosen) ? 'good' : 'warn'}
    icon={allowed.includes(chosen) ? 'ui:check' : undefined}
  >
    {chosen} of {wanted}
  </Badge>
  {#if wanted !== String(standard)}<span class="g-small">usually {standard}</span>{/if}
  <!-- Townsfolk make up the number. -->
  {#if team !== 'Townsfolk'}
    <Button
      size="small"
      variant="ghost"
      icon="ui:minus"
      label="Fewer {title}"
      disabled={aim === 0}
      onclick={() => fix(aim - 1)}
    />
    <Button
      size="small"
      variant="ghost"
      icon="ui:plus"
      label="More {title}"
      disabled={aim >= 15}
      onclick={() => fix(aim + 1)}
    />
    {#if team in drafting.draft.fixed}
      <Button size="small" variant="ghost" icon="ui:rotate-ccw" onclick={release}>As the rules say</Button>
    {/if}
  {/if}
</div>
