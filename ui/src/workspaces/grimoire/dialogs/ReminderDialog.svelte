<script lang="ts">
  import type { GrimoireSeat, ReminderToken } from '$api/generated';
  import { Button, Dialog, TextField } from '$lib/components';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { seat, tokens, onclose }: { seat: GrimoireSeat; tokens: ReminderToken[]; onclose: () => void } =
    $props();
  let text = $state('');

  async function add(token: ReminderToken): Promise<void> {
    if (await storyteller.act({ kind: 'add_reminder', seat: seat.id, token })) onclose();
  }

  function addOwn(event: SubmitEvent): void {
    event.preventDefault();
    void add({ source: null, text });
  }
</script>

<Dialog open title="A reminder for {seat.name}" width={680} {onclose}>
  <div class="g-stack">
    <form onsubmit={addOwn}>
      <TextField label="In your own words" maxlength={200} bind:value={text} />
      <Button type="submit" disabled={!text.trim()}>Add</Button>
    </form>
    <div class="g-tiles">
      {#each tokens as token (`${token.source}:${token.text}`)}
        {const source = $derived(storyteller.roleName(token.source ?? ''))}
        <button class="g-tile" onclick={() => add(token)}>
          <RoleToken id={token.source} size={40} />
          <strong dir="auto">{token.text}</strong>
          <span class="muted" dir="auto">{source}</span>
        </button>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  form {
    display: flex;
    align-items: end;
    gap: var(--space-2);
  }
</style>
