<!-- The latest words, beside those who said them. The log has them for screen readers. -->
<script lang="ts">
  import type { TableView } from '$api/generated';
  import { currentTalk } from '../npcs/speeches';
  import type { Ring } from './layout';

  const { view, layout, width }: { view: TableView; layout: Ring; width: number } = $props();

  const WIDEST = 210;
  const talk = $derived(currentTalk(view.log));
  const entry = $derived(talk.at(-1));
  const place = $derived(layout.places[view.seats.findIndex(({ id }) => id === entry?.spoken?.from)]);
  /** A private talk arrives all at once. */
  const words = $derived.by(() => {
    const { from, to = null } = entry?.spoken ?? {};
    const start = talk.findLastIndex(({ spoken }) => spoken?.from !== from || spoken?.to !== to) + 1;
    return talk.slice(to === null ? -1 : start).map(({ text }) => text);
  });
</script>

{#if entry && place}
  {const across = $derived(place.inward === 'left' || place.inward === 'right')}
  {const x = $derived(across ? place.x : Math.max(WIDEST / 2, Math.min(width - WIDEST / 2, place.x)))}
  {#key entry.number}
    <p
      class={['bubble', place.inward, { private: entry.listeners !== null }]}
      aria-hidden="true"
      dir="auto"
      style:left="{x}px"
      style:top="{place.y}px"
      style:max-width="{WIDEST}px"
      style:--beside="{layout.token / 2 + 14}px"
      style:--above="{layout.seat.height / 2 + 10}px"
    >
      {#if entry.listeners}<small>To {entry.listeners} alone</small>{/if}
      {words.slice(-3).join(' ')}
    </p>{/key}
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
  .up {
    translate: -50% calc(-100% - var(--above));
  }
  .up::before {
    top: 100%;
    left: 50%;
  }
  .down {
    translate: -50% var(--above);
  }
  .down::before {
    top: 0;
    left: 50%;
  }
  .right {
    translate: var(--beside) calc(-50% - 15px);
  }
  .right::before {
    top: 50%;
    left: 0;
  }
  .left {
    translate: calc(-100% - var(--beside)) calc(-50% - 15px);
  }
  .left::before {
    top: 50%;
    left: 100%;
  }
  @keyframes leave {
    to {
      visibility: hidden;
    }
  }
</style>
