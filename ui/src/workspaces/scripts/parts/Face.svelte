<script lang="ts">
  import type { ScriptCharacter } from '$api/generated';
  import { Token } from '$lib/components';
  import { tokenOf } from '../images.svelte';

  /** A token beside its written name, and so hidden from screen readers. */
  const { script, character, size }: { script: string; character: ScriptCharacter; size: number } = $props();
</script>

<span aria-hidden="true"><Token {...tokenOf(script, character)} {size} showName={false} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
</style>
