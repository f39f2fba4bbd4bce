<script lang="ts">
  import type { ScriptCharacter } from '$api/generated';
  import { Token } from '$lib/components';
  import { tokenOf } from '../images.svelte';

  const { script, character, size }: { script: string; character: ScriptCharacter; size: number } = $props();
</script>

<Token {...tokenOf(script, character)} {size} decorative />
