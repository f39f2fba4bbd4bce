<script lang="ts" generics="T">
  import Field, { type FieldProps } from './Field.svelte';
  import Icon from './Icon.svelte';

  interface Props extends FieldProps {
    value: T;
    options: readonly { value: T; label: string; disabled?: boolean }[];
    disabled?: boolean;
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, disabled, onchange, ...field }: Props = $props();

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Field {...field}>
  {#snippet children(attributes)}
    <div class="select">
      <select class="control truncate" {disabled} bind:value={() => value, choose} {...attributes}>
        {#each options as option, index (index)}
          <option value={option.value} disabled={option.disabled}>{option.label}</option>
        {/each}
      </select>
      <span><Icon name="ui:chevron-down" size={16} /></span>
    </div>
  {/snippet}
</Field>

<style>
  .select {
    position: relative;
  }

  select {
    padding-right: 30px;
    cursor: pointer;
  }

  span {
    position: absolute;
    inset: 0 8px 0 auto;
    display: flex;
    align-items: center;
    color: var(--text-muted);
    pointer-events: none;
  }
</style>
