<script lang="ts">
  import type { GrimoireSwitch } from '$api/generated';
  import { Checkbox } from '$lib/components';
  import { storyteller } from '../storyteller.svelte';

  interface Props {
    which: GrimoireSwitch;
    label: string;
    hint?: string;
    /** The box is ticked while the switch is off. */
    inverted?: boolean;
  }
  const { which, label, hint, inverted = false }: Props = $props();
</script>

<Checkbox
  {label}
  {hint}
  disabled={storyteller.game?.is_over}
  bind:checked={
    () => storyteller.isOn(which) !== inverted, (ticked) => void storyteller.set(which, ticked !== inverted)
  }
/>
