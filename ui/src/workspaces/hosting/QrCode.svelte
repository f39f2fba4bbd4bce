<script lang="ts">
  const { rows }: { rows: string[] } = $props();

  const QUIET_ZONE = 4;
  const side = $derived(rows.length + 2 * QUIET_ZONE);
  const modules = $derived(
    rows
      .flatMap((row, y) => [...row].map((module, x) => (module === '#' ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}" role="img" aria-label="The link as a QR code">
  <path d={modules} />
</svg>

<style>
  /* Black on white in both themes, for the cameras. */
  svg {
    width: 100%;
    border-radius: var(--radius-m);
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
  }
</style>
