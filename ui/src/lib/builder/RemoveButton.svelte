<!-- A button that removes itself with its piece. The keyboard goes on from the control before it. -->
<script lang="ts">
  import { Button } from '../components';

  const { label, icon = 'ui:x', onremove }: { label: string; icon?: string; onremove: () => void } = $props();

  function remove({ currentTarget }: { currentTarget: HTMLElement }): void {
    const controls = [
      ...document.querySelectorAll<HTMLElement>('.ability-builder :is(select, button, input)'),
    ];
    const earlier = controls.slice(0, controls.indexOf(currentTarget)).reverse();
    onremove();
    requestAnimationFrame(() => [...earlier, ...controls].find((it) => it.isConnected)?.focus());
  }
</script>

<Button variant="ghost" size="small" {icon} label="Remove {label}" onclick={remove} />
