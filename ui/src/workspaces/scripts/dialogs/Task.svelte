<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button, Dialog, Prose } from '$lib/components';
  import { messageOf } from '$lib/toasts.svelte';
  import { desk } from '../desk.svelte';
  import Note from '../parts/Note.svelte';
  import Stack from '../parts/Stack.svelte';

  /** A dialog with one main action. If that fails, it says why and keeps what was entered. */
  interface Props {
    title: string;
    action: string;
    width?: number;
    disabled?: boolean;
    /** The dialog closes unless this gives `false`. */
    run: () => Promise<unknown>;
    /** Asked before the user's dismissal counts. */
    mayClose?: () => boolean | Promise<boolean>;
    children: Snippet;
    /** At the far left of the buttons. */
    extra?: Snippet;
  }

  const {
    title,
    action,
    width = 520,
    disabled,
    run,
    mayClose = () => true,
    children,
    extra,
  }: Props = $props();
  const request = desk.dialog;

  let open = $state(true);
  let busy = $state(false);
  let failure = $state('');

  async function submit(): Promise<void> {
    [busy, failure] = [true, ''];
    try {
      if ((await run()) !== false && desk.dialog === request) desk.closeDialog();
    } catch (error) {
      failure = messageOf(error);
    }
    busy = false;
  }

  async function dismiss(): Promise<void> {
    if (await mayClose()) desk.closeDialog();
    else open = true;
  }

  function submitOnEnter(event: KeyboardEvent): void {
    const inLine = event.target instanceof Element && event.target.matches('input[type=text]:not([list])');
    if (
      event.key !== 'Enter' ||
      event.isComposing ||
      disabled ||
      busy ||
      !(inLine || event.ctrlKey || event.metaKey)
    )
      return;
    event.preventDefault();
    void submit();
  }
</script>

<Dialog bind:open {title} {width} onclose={dismiss}>
  <div role="presentation" onkeydown={submitOnEnter}>
    <Stack>
      {#if failure}<Note tone="bad"><Prose text={failure} /></Note>{/if}
      {@render children()}
    </Stack>
  </div>
  {#snippet actions()}
    <div class="extra">{@render extra?.()}</div>
    <Button variant="ghost" onclick={dismiss}>Cancel</Button>
    <Button variant="primary" {busy} {disabled} onclick={submit}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  .extra {
    margin-right: auto;
  }
</style>
