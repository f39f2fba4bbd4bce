<script lang="ts">
  import { Button, Checkbox, Dialog } from '$lib/components';
  import Company from './Company.svelte';
  import { hosting } from './hosting.svelte';
  import QrCode from './QrCode.svelte';
  import StartForm from './StartForm.svelte';

  hosting.connect();
  const { status } = $derived(hosting);

  async function play(): Promise<void> {
    await hosting.resume();
    hosting.dialogOpen = false;
  }
</script>

{#if status}
  <Dialog bind:open={hosting.dialogOpen} title="Hosting" width={860}>
    <div class="columns">
      <div class="door">
        <QrCode rows={status.qr_code} />
        <p class="link">{status.link}</p>
        <Checkbox
          label="Lock the table"
          hint="Nobody new can ask."
          bind:checked={() => status.door.locked, (locked) => hosting.setDoor({ locked })}
        />
        <Checkbox
          label="Guests need not ask"
          bind:checked={() => status.door.open_to_guests, (open) => hosting.setDoor({ open_to_guests: open })}
        />
        <Checkbox
          label="Wait for phones that drop"
          hint="As the mode says. Turn it off if screens keep locking."
          bind:checked={() => status.door.reports_drops, (on) => hosting.setDoor({ reports_drops: on })}
        />
      </div>
      <Company {status} />
    </div>
    {#snippet actions()}
      <Button variant="ghost" onclick={hosting.stop}>Stop hosting</Button>
      <Button variant={status.paused ? 'plain' : 'primary'} onclick={() => (hosting.dialogOpen = false)}>
        Done
      </Button>
      {#if status.paused}<Button variant="primary" icon="ui:play" onclick={play}>
          Let the game run
        </Button>{/if}
    {/snippet}
  </Dialog>
{:else if hosting.dialogOpen}
  <StartForm />
{/if}

<style>
  /* Players come to this screen for the code, and must not see the game behind it. */
  :global(dialog[aria-label='Hosting'][open]::backdrop) {
    background: var(--bg);
  }
  .columns {
    display: grid;
    grid-template-columns: 240px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
  .door {
    position: sticky;
    top: 0;
    display: grid;
    gap: var(--space-2);
  }
  .link {
    margin-bottom: var(--space-2);
    font: 600 var(--text-m) var(--font-mono);
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
