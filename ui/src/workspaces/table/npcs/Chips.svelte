<!-- One of many, as buttons that wrap. -->
<script lang="ts" generics="T">
  import { Button } from '$lib/components';

  interface Props {
    label: string;
    options: readonly { value: T; label: string; icon?: string | null }[];
    value: T | null;
  }
  let { label, options, value = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  {#each options as option, index (index)}
    <Button
      size="small"
      icon={option.icon ?? undefined}
      pressed={option.value === value}
      onclick={() => (value = option.value)}
    >
      {option.label}
    </Button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }
</style>
