<script lang="ts">
  import { commands } from '$app/commands.svelte';
  import { Badge, Button } from '$lib/components';
  import { hosting } from './hosting.svelte';

  /** `resumes` where no Play button stands beside it. */
  const { resumes = false }: { resumes?: boolean } = $props();

  const { status } = $derived(hosting);
  const missing = $derived(status?.seats.filter(({ phone }) => phone?.connected === false).length ?? 0);
  const open = (): void => void (hosting.dialogOpen = true);

  $effect(() =>
    commands.register([
      { id: 'hosting.open', title: 'Host the table for phones', workspace: 'table', run: open },
    ]),
  );
</script>

<Button icon="ui:smartphone" onclick={open}>
  {status ? 'Hosting' : 'Host'}
  {#if status?.asking.length}<Badge tone="accent">{status.asking.length} asking</Badge>
  {:else if missing > 0}<Badge tone="warn">{missing} away</Badge>{/if}
</Button>
{#if resumes && status?.paused}
  <Button variant="primary" icon="ui:play" label="Resume the game" onclick={hosting.resume} />
{/if}
