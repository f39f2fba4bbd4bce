<!-- What lies behind the seats. It is painted anew only for another size, phase or theme. -->
<script lang="ts">
  import type { Box, Ring } from './layout';
  import { paintRoom, paintTable } from './paint';

  interface Props extends Box {
    layout: Ring | null;
    tint: string;
    /** The URL of the phase's image. */
    background: string | undefined;
  }
  const props: Props = $props();
  // Each is derived alone, so that a new state with the same values paints nothing.
  const { width, height, layout, tint, background } = $derived(props);

  let theme = $state(document.documentElement.dataset.theme);
  $effect(() => {
    const observer = new MutationObserver(() => (theme = document.documentElement.dataset.theme));
    observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => observer.disconnect();
  });

  let picture = $state.raw<HTMLImageElement>();
  $effect(() => {
    if (!background) return void (picture = undefined);
    const image = new Image();
    image.onload = () => (picture = image);
    image.onerror = () => (picture = undefined);
    image.src = background;
    return () => (image.onload = image.onerror = null);
  });

  function paint(canvas: HTMLCanvasElement): (() => void) | undefined {
    const [box, ring, image, colour] = [{ width, height }, layout, picture, tint];
    if (!theme || box.width === 0 || box.height === 0) return;
    const frame = requestAnimationFrame(() => {
      const brush = canvas.getContext('2d', { alpha: false });
      if (!brush) return;
      const token = (name: string): string => getComputedStyle(canvas).getPropertyValue(`--${name}`);
      const palette = {
        room: token('bg'),
        felt: token('felt'),
        edge: token('felt-edge'),
        brass: token('accent'),
        tint: colour,
      };
      [canvas.width, canvas.height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
      brush.scale(devicePixelRatio, devicePixelRatio);
      paintRoom(brush, box, palette, image);
      if (ring) paintTable(brush, box, palette, ring);
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<canvas aria-hidden="true" style:width="{width}px" style:height="{height}px" {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    z-index: -1;
  }
</style>
