<script lang="ts">
  import { Button } from '$lib/components';

  interface Props {
    /** What is counted. */
    name: string;
    value: number;
    canLower?: boolean;
    canRaise?: boolean;
    onchange: (value: number) => void;
  }
  const { name, value, canLower = true, canRaise = true, onchange }: Props = $props();
</script>

<span class="stepper">
  <Button
    size="small"
    variant="ghost"
    icon="ui:minus"
    label="Fewer: {name}"
    disabled={!canLower}
    onclick={() => onchange(value - 1)}
  />
  <output aria-label={name}>{value}</output>
  <Button
    size="small"
    variant="ghost"
    icon="ui:plus"
    label="More: {name}"
    disabled={!canRaise}
    onclick={() => onchange(value + 1)}
  />
</span>

<style>
  .stepper {
    display: inline-flex;
    align-items: center;
  }
  output {
    min-width: 24px;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }
</style>
