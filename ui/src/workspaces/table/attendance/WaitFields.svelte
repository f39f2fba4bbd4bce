<script lang="ts">
  import type { OwnWait } from '$api/generated';
  import { askText } from '$lib/ask.svelte';
  import { Button, Checkbox, NumberField } from '$lib/components';
  import { table } from '../table.svelte';

  const { wait }: { wait: OwnWait } = $props();

  const USUAL_SECONDS = 30;
  const change = (to: Partial<OwnWait>): Promise<boolean> =>
    table.send({ kind: 'presence', change: { kind: 'set_wait', ...wait, ...to } });

  async function reword(): Promise<void> {
    const text = await askText({
      title: 'Waiting text',
      label: 'What everyone reads while the table waits',
      value: wait.text ?? '',
      action: 'Use this text',
    });
    if (text !== null) await change({ text });
  }
</script>

<fieldset>
  <legend class="eyebrow">When a player drops out</legend>
  <Checkbox
    label="Wait longer or shorter than the mode says"
    bind:checked={
      () => wait.seconds !== null, (on: boolean) => change({ seconds: on ? USUAL_SECONDS : null })
    }
  />
  {#if wait.seconds !== null}
    <NumberField
      label="Seconds to wait"
      min={0}
      max={3600}
      bind:value={() => wait.seconds ?? USUAL_SECONDS, (seconds: number) => change({ seconds })}
    />
  {/if}
  {#if wait.text !== null}<p dir="auto">“{wait.text}”</p>{/if}
  <div>
    <Button size="small" onclick={reword}>Waiting text…</Button>
    {#if wait.text !== null}
      <Button size="small" variant="ghost" onclick={() => change({ text: null })}>Use the mode’s text</Button>
    {/if}
  </div>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: var(--space-2);
    margin: var(--space-4) 0 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
