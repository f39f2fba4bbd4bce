<script lang="ts">
  import { Button, Icon, TextField } from '$lib/components';
  import { visit } from './visit.svelte';

  const cannotAsk = $derived(!visit.online || visit.name.trim() === '');

  function join(event: SubmitEvent): void {
    event.preventDefault();
    visit.ask(false);
  }
</script>

<form class="page" onsubmit={join}>
  <header>
    <Icon name="round-table" size={72} />
    <h1>Join the table</h1>
  </header>
  {#if visit.reason}<p class="reason" role="alert">{visit.reason}</p>{/if}
  {#if visit.locked}
    <p class="muted" role="status">The host has locked the table. This page opens when it is unlocked.</p>
  {:else}
    <TextField label="Your name" maxlength={30} enterkeyhint="go" bind:value={visit.name} />
    <Button type="submit" variant="primary" size="large" disabled={cannotAsk}>Ask for a seat</Button>
    <Button size="large" disabled={cannotAsk} onclick={() => visit.ask(true)}>Just watch</Button>
    <p class="muted hint">Keep your screen from locking: the table may wait for a phone that sleeps.</p>
  {/if}
</form>

<style>
  form {
    padding: var(--space-5);
  }
  header {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
    color: var(--accent);
  }
  h1 {
    color: var(--text);
  }
  p {
    text-align: center;
  }
  .reason {
    color: var(--warn);
  }
  .hint {
    font-size: var(--text-s);
  }
</style>
