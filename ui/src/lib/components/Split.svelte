<script lang="ts">
  import type { Snippet } from 'svelte';
  import { remembered } from '../remembered.svelte';

  interface Props {
    /** The key under which its size is remembered. */
    id: string;
    direction?: 'row' | 'column';
    /** The pane that keeps its size when the window changes. */
    fixed?: 'first' | 'second';
    size?: number;
    /** Of either pane. */
    min?: number;
    label?: string;
    first: Snippet;
    second: Snippet;
  }

  const {
    id,
    direction = 'row',
    fixed = 'first',
    size = 260,
    min = 120,
    label = 'Resize the panes',
    first,
    second,
  }: Props = $props();

  const KEY_STEPS: Record<string, number> = { ArrowLeft: -24, ArrowUp: -24, ArrowRight: 24, ArrowDown: 24 };

  let width = $state(0);
  let height = $state(0);
  let drag = $state<{ from: number; size: number; by: number }>();

  const kept = $derived(remembered(`split.${id}`, size));
  const sign = $derived(fixed === 'first' ? 1 : -1);
  // A hidden workspace measures nothing.
  const max = $derived(Math.max(min, ((direction === 'row' ? width : height) || 9999) - min));
  const clamp = (wanted: number): number => Math.round(Math.min(max, Math.max(min, wanted)));
  const current = $derived(clamp(drag ? drag.size + sign * drag.by : kept.value));

  const along = (event: PointerEvent): number => (direction === 'row' ? event.clientX : event.clientY);

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from: along(event), size: current, by: 0 };
  }

  function release(): void {
    if (drag?.by) kept.value = current;
    drag = undefined;
  }

  function nudge(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    kept.value = clamp(current + sign * step);
  }
</script>

<div class={['split', direction]} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="pane" style:flex={fixed === 'first' ? `0 0 ${current}px` : undefined}>{@render first()}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a focusable separator is a widget) -->
  <div
    role="separator"
    tabindex="0"
    class={{ dragging: drag }}
    aria-label={label}
    aria-orientation={direction === 'row' ? 'vertical' : 'horizontal'}
    aria-valuenow={current}
    aria-valuemin={min}
    aria-valuemax={max}
    onpointerdown={grab}
    onpointermove={(event) => drag && (drag.by = along(event) - drag.from)}
    onlostpointercapture={release}
    ondblclick={() => (kept.value = size)}
    onkeydown={nudge}
  ></div>
  <div class="pane" style:flex={fixed === 'second' ? `0 0 ${current}px` : undefined}>{@render second()}</div>
</div>

<style>
  .split {
    display: flex;
    flex: 1;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
  }

  .column {
    flex-direction: column;
  }

  .pane {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }

  [role='separator'] {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    outline: 0;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
  }

  .column > [role='separator'] {
    cursor: row-resize;
  }

  [role='separator']::after {
    position: absolute;
    inset: -3px;
    content: '';
  }

  [role='separator']:is(:hover, :focus-visible, .dragging) {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
