<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps, HTMLAttributes<HTMLInputElement | HTMLTextAreaElement> {
    value: string;
    multiline?: boolean;
    rows?: number;
    type?: 'text' | 'search';
    maxlength?: number;
    disabled?: boolean;
    readonly?: boolean;
    required?: boolean;
  }

  let {
    label,
    hideLabel,
    hint,
    error,
    value = $bindable(),
    multiline,
    rows = 3,
    type = 'text',
    ...rest
  }: Props = $props();
</script>

<Field {label} {hideLabel} {hint} {error}>
  {#snippet children(attributes)}
    {#if multiline}
      <textarea class="control" dir="auto" {rows} bind:value {...attributes} {...rest}></textarea>
    {:else}
      <input class="control" dir="auto" autocomplete="off" {type} bind:value {...attributes} {...rest} />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
