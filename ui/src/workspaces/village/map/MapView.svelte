<!-- The map: drag or arrows to pan, wheel or plus and minus to zoom, a click to select or to place. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { VillageState, WorldScene } from '$api/generated';
  import { Button } from '$lib/components';
  import { village } from '../village.svelte';
  import { type Camera, fit, pan, zoom } from './camera';
  import { brushOf } from './canvas';
  import { arrange, type Figure, figureAt, type Figures, glide } from './figures';
  import { Painter } from './painter';
  import { lookOf } from './sprites';

  const { run, scene }: { run: VillageState; scene: WorldScene } = $props();

  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let canvas = $state<HTMLCanvasElement>();
  let width = $state(0);
  let height = $state(0);
  /** `null` while the whole map is fitted into the view. */
  let chosen = $state.raw<Camera | null>(null);
  let cursor = $state.raw<[number, number] | null>(null);
  let tip = $state.raw<{ text: string; left: number; top: number } | null>(null);

  const view = $derived({ width, height });
  const map = $derived({ width: scene.rows[0]?.length ?? 1, height: scene.rows.length });
  const camera = $derived(chosen ?? fit(map, view));
  const looks = $derived(scene.kinds.map(lookOf));
  const painter = $derived.by(() => {
    const brush = canvas && brushOf(canvas);
    return brush ? new Painter(brush) : undefined;
  });

  let figures: Figures = new Map();
  let darkness = 0;
  let request = 0;
  let paintedAt = 0;
  let drag: { x: number; y: number; moved: boolean } | undefined;

  function paint(now: number): void {
    const elapsed = Math.min(100, now - paintedAt);
    const eased = (ms: number): number => (prefersReducedMotion.current ? 1 : 1 - Math.exp(-elapsed / ms));
    const [moves, dusk] = [
      glide(figures, eased(130 / village.speed.value)),
      Number(run.frame.night) - darkness,
    ];
    [paintedAt, request, darkness] = [now, 0, darkness + dusk * eased(500)];
    const followed = village.follows && run.inspection ? figures.get(run.inspection.id) : undefined;
    if (followed && (followed.x !== camera.x || followed.y !== camera.y)) {
      chosen = { x: followed.x, y: followed.y, tile: chosen?.tile ?? Math.max(camera.tile, 30) };
    }
    const [{ rows }, { frame, inspection: selected }] = [scene, run];
    painter?.paint({
      rows,
      looks,
      figures,
      frame,
      selected,
      cursor: village.brush ? cursor : null,
      darkness,
      camera,
      view,
    });
    if (moves || Math.abs(dusk) > 0.01) request ||= requestAnimationFrame(paint);
  }

  $effect(() => {
    figures = arrange(figures, run.frame);
  });

  $effect(() => {
    void [run, looks, camera, view, cursor, painter, village.brush, village.follows];
    untrack(() => (request ||= requestAnimationFrame(paint)));
  });

  $effect(() => () => cancelAnimationFrame(request));

  const acts = (figure: Figure): boolean => looks[figure.kind]?.acts ?? false;

  function describe({ id, kind, decision }: Figure): string {
    const [template, name] = [scene.kinds[kind], run.frame.names.find(([named]) => named === id)?.[1]];
    return [name, template?.name, template?.decisions[decision]].filter(Boolean).join(' · ');
  }

  function move(event: PointerEvent): void {
    const [x, y] = painter?.placeAt(event.offsetX, event.offsetY) ?? [0, 0];
    if (drag && (drag.moved || Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > 4)) {
      [chosen, village.follows] = [pan(camera, map, drag.x - event.clientX, drag.y - event.clientY), false];
      drag = { x: event.clientX, y: event.clientY, moved: true };
    }
    const figure = drag?.moved ? undefined : figureAt(figures, x, y, acts);
    tip = figure ? { text: describe(figure), left: event.offsetX, top: event.offsetY } : null;
    if (village.brush) cursor = [Math.floor(x), Math.floor(y)];
  }

  async function choose(x: number, y: number): Promise<void> {
    const template = village.brush;
    if (template)
      await village.edit({ kind: 'place', template, at: [Math.floor(x), Math.floor(y)], name: null });
    else await village.select(figureAt(figures, x, y, acts)?.id ?? null);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    drag = { x: event.clientX, y: event.clientY, moved: false };
    canvas?.setPointerCapture(event.pointerId);
  }

  async function release(event: PointerEvent): Promise<void> {
    const wasClick = drag && !drag.moved;
    drag = undefined;
    if (wasClick && painter) await choose(...painter.placeAt(event.offsetX, event.offsetY));
  }

  function magnify(factor: number, left = width / 2, top = height / 2): void {
    chosen = pan(zoom(camera, view, factor, left, top), map, 0, 0);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    magnify(Math.exp(-Math.max(-120, Math.min(120, event.deltaY)) / 500), event.offsetX, event.offsetY);
  }

  async function key(event: KeyboardEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, [x, y]] = [ARROWS[event.key], cursor ?? [Math.floor(camera.x), Math.floor(camera.y)]];
    if (arrow && village.brush) cursor = [x + arrow[0], y + arrow[1]];
    else if (arrow) [chosen, village.follows] = [pan(camera, map, arrow[0] * 60, arrow[1] * 60), false];
    else if (event.key === '+' || event.key === '=') magnify(1.25);
    else if (event.key === '-') magnify(0.8);
    else if (event.key === ' ') village.setPlaying(!village.playing);
    else if (event.key === 'Escape') village.brush = null;
    else if (event.key === 'Enter' && village.brush) await choose(x, y);
    else if (event.key === 'Delete') await village.removeSelected();
    else return;
    event.preventDefault();
  }
</script>

<div class="map" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role -->
  <canvas
    bind:this={canvas}
    width={Math.round(width * devicePixelRatio)}
    height={Math.round(height * devicePixelRatio)}
    class={{ placing: village.brush, pointing: tip }}
    role="application"
    aria-label="The map. Arrows pan, plus and minus zoom, and space plays or pauses."
    tabindex="0"
    onpointerdown={press}
    onpointermove={move}
    onpointerup={release}
    onpointerleave={() => ([tip, cursor] = [null, null])}
    onwheel={wheel}
    onkeydown={key}
  ></canvas>
  {#if tip}<span class="tip" style:left="{tip.left}px" style:top="{tip.top}px">{tip.text}</span>{/if}
  <div class="zoom">
    <Button size="small" icon="ui:plus" label="Zoom in" onclick={() => magnify(1.4)} />
    <Button size="small" icon="ui:minus" label="Zoom out" onclick={() => magnify(1 / 1.4)} />
    <Button
      size="small"
      icon="ui:maximize"
      label="Show the whole map"
      onclick={() => ([chosen, village.follows] = [null, false])}
    />
  </div>
</div>

<style>
  .map {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    background: var(--surface-sunken);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    outline-offset: -2px;
    cursor: grab;
    touch-action: none;
  }

  .pointing {
    cursor: pointer;
  }

  .placing {
    cursor: crosshair;
  }

  .tip {
    position: absolute;
    padding: 2px var(--space-2);
    border-radius: var(--radius-s);
    background: var(--surface-raised);
    font-size: var(--text-s);
    white-space: nowrap;
    translate: -50% 20px;
    pointer-events: none;
  }

  .zoom {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-3);
    display: grid;
    gap: var(--space-1);
  }
</style>
