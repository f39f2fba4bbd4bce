<script lang="ts">
  import { drawing } from '../icons/library';

  interface Props {
    /** A game icon's name, or `ui:` and a glyph's. */
    name: string;
    size?: number | string;
    /** For an icon that says something which no text beside it does. */
    label?: string;
  }

  const { name, size = 20, label }: Props = $props();
  const shape = $derived(drawing(name));
</script>

<svg
  width={size}
  height={size}
  viewBox="0 0 {shape?.side ?? 1} {shape?.side ?? 1}"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={!label}
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- the name only picks among bundled drawings -->
  {@html shape?.body ?? ''}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
