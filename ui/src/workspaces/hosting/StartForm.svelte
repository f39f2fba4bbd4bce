<script lang="ts">
  import { api } from '$api';
  import type { HostProposal } from '$api/generated';
  import { Button, Dialog, NumberField, Select } from '$lib/components';
  import { messageOf } from '$lib/toasts.svelte';
  import { hosting } from './hosting.svelte';

  let proposal = $state<HostProposal>();
  let problem = $state<string>();
  let starting = $state(false);
  const fail = (error: unknown): void => void (problem = messageOf(error));
  api.hosting.proposal().then((read) => (proposal = read), fail);

  async function start(): Promise<void> {
    if (!proposal) return;
    starting = true;
    await hosting.start(proposal.address, proposal.port).catch(fail);
    starting = false;
  }
</script>

<Dialog bind:open={hosting.dialogOpen} title="Host this table">
  <div class="form">
    <p>
      Players on your network join from a phone’s browser, by a link or a QR code. You let each of them in.
    </p>
    {#if proposal}
      <div class="fields">
        <Select
          label="Network"
          options={proposal.networks.map(({ name, address }) => ({
            value: address,
            label: `${name} (${address})`,
          }))}
          bind:value={proposal.address}
        />
        <NumberField label="Port" min={1} max={65535} bind:value={proposal.port} />
      </div>
      {#if proposal.networks.length === 1}<p class="muted">
          This computer is on no network that phones could use.
        </p>{/if}
    {/if}
    <p class="muted">
      Nothing is encrypted: someone who can listen in on the network can read secrets and take a seat. Use a
      network that you trust.
    </p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
  {#snippet actions()}
    <Button onclick={() => (hosting.dialogOpen = false)}>Cancel</Button>
    <Button variant="primary" busy={starting} disabled={!proposal} onclick={start}>Start hosting</Button>
  {/snippet}
</Dialog>

<style>
  .form {
    display: grid;
    gap: var(--space-3);
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 140px;
    gap: var(--space-3);
  }
  .problem {
    color: var(--bad);
  }
</style>
