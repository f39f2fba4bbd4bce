<!-- The latest words, beside those who said them. The log has them for screen readers. -->
<script lang="ts">
  import type { TableView } from '$api/generated';
  import { currentTalk } from '../npcs/speeches';
  import { placeBubble, type Area, type Bubble } from './bubble';
  import type { Ring } from './layout';

  const { view, layout }: { view: TableView; layout: Ring } = $props();

  const talk = $derived(currentTalk(view.log));
  const entry = $derived(talk.at(-1));
  const place = $derived(layout.places[view.seats.findIndex(({ id }) => id === entry?.spoken?.from)]);
  /** A private talk arrives all at once. */
  const words = $derived.by(() => {
    const { from, to = null } = entry?.spoken ?? {};
    const start = talk.findLastIndex(({ spoken }) => spoken?.from !== from || spoken?.to !== to) + 1;
    return talk.slice(to === null ? -1 : start).map(({ text }) => text);
  });

  let side = $state<Bubble['side']>();

  /** Within the ring's element, around whatever is marked `data-keep-clear` there. */
  function position(element: HTMLElement): void {
    // Each new view may bring another prompt.
    void view;
    const { parentElement: table, style } = element;
    if (!table || !place) return;
    const size = { width: table.clientWidth, height: table.clientHeight };
    const bubble = placeBubble(place, layout, size, areasToKeepClear(table), (widest) => {
      style.maxWidth = `${widest}px`;
      return { width: element.offsetWidth, height: element.offsetHeight };
    });
    side = bubble?.side;
    if (!bubble) return;
    [style.left, style.top] = [`${bubble.left}px`, `${bubble.top}px`];
    style.setProperty('--tail', `${bubble.tail}px`);
  }

  function areasToKeepClear(table: HTMLElement): Area[] {
    const { x, y, width } = table.getBoundingClientRect();
    // The public window is scaled as a whole.
    const scale = width / table.offsetWidth;
    return [...table.querySelectorAll('[data-keep-clear]')]
      .map((obstacle) => obstacle.getBoundingClientRect())
      .filter(({ height }) => height > 0)
      .map(({ left, top, right, bottom }) => ({
        left: (left - x) / scale,
        top: (top - y) / scale,
        right: (right - x) / scale,
        bottom: (bottom - y) / scale,
      }));
  }
</script>

{#if entry && place}
  {#key entry.number}
    <p
      class={['bubble', { private: entry.listeners !== null }]}
      aria-hidden="true"
      dir="auto"
      data-side={side ?? 'nowhere'}
      {@attach position}
    >
      {#if entry.listeners}<small>To {entry.listeners} alone</small>{/if}
      {words.slice(-3).join(' ')}
    </p>
  {/key}
{/if}

<style>
  .bubble {
    position: absolute;
    z-index: 3;
    width: max-content;
    margin: 0;
    padding: 6px 10px;
    border-radius: var(--radius-m);
    background: var(--text);
    box-shadow: var(--shadow-2);
    color: var(--bg);
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: leave 1ms 5s forwards;
  }
  .private {
    font-style: italic;
  }
  small {
    display: block;
    font-style: normal;
    font-weight: 600;
  }
  .bubble::before {
    position: absolute;
    z-index: -1;
    width: 10px;
    height: 10px;
    background: inherit;
    content: '';
    rotate: 45deg;
    translate: -50% -50%;
  }
  [data-side='nowhere'] {
    visibility: hidden;
  }
  [data-side='up']::before {
    top: 100%;
    left: var(--tail);
  }
  [data-side='down']::before {
    top: 0;
    left: var(--tail);
  }
  [data-side='right']::before {
    top: var(--tail);
    left: 0;
  }
  [data-side='left']::before {
    top: var(--tail);
    left: 100%;
  }
  @keyframes leave {
    to {
      visibility: hidden;
    }
  }
</style>
