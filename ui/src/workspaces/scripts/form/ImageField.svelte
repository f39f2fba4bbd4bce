<script lang="ts">
  import { api } from '$api';
  import { Button, TextField } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';

  /** In pixels: sharp on a printed token, and small enough to live inside the script's file. */
  const LONGEST_SIDE = 400;

  let { label, hint, address = $bindable() }: { label: string; hint?: string; address: string } = $props();

  const isEmbedded = $derived(address.startsWith('data:'));

  async function shrunk(url: string): Promise<string> {
    const image = Object.assign(new Image(), { src: url });
    await image.decode().catch((cause: unknown) => {
      throw new Error('That image is damaged, or of a kind that this computer cannot show.', { cause });
    });
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    if (!(scale < 1)) return url;
    const canvas = document.createElement('canvas');
    [canvas.width, canvas.height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const smaller = canvas.toDataURL(url.startsWith('data:image/jpeg') ? 'image/jpeg' : 'image/png');
    return smaller.length < url.length ? smaller : url;
  }

  async function choose(): Promise<void> {
    const url = await api.scripts.chooseImage();
    if (url) address = await shrunk(url);
  }
</script>

<div class="image">
  <TextField
    {label}
    {hint}
    placeholder="A web address, or choose a file"
    readonly={isEmbedded}
    bind:value={
      () => (isEmbedded ? 'A picture, kept inside the script' : address), (text) => (address = text)
    }
  />
  <span>
    <Button icon="ui:image" label="Choose a file for: {label}" onclick={() => attempt(choose)}>
      Choose…
    </Button>
    <Button
      variant="ghost"
      icon="ui:x"
      label="Remove: {label}"
      disabled={!address}
      onclick={() => (address = '')}
    />
  </span>
</div>

<style>
  .image {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }

  /* Level with the box, below its label. */
  span {
    display: flex;
    gap: var(--space-1);
    margin-top: 23px;
  }
</style>
