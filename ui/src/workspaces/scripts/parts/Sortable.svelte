<script lang="ts" generics="Item">
  import { tick, type Snippet } from 'svelte';
  import { Icon } from '$lib/components';
  import { attempt } from '$lib/toasts.svelte';

  interface Props {
    label: string;
    items: readonly Item[];
    identify: (item: Item) => { id: string; name: string };
    onreorder: (ids: string[]) => Promise<unknown>;
    row: Snippet<[Item]>;
  }

  const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
  /** Within this many pixels of the pane's edge, dragging scrolls it. */
  const EDGE = 36;

  const { label, items, identify, onreorder, row }: Props = $props();

  let list: HTMLElement;
  /** The order on screen, from the first move until the studio has confirmed the last. */
  let preview = $state.raw<string[]>();
  let dragged = $state<string>();
  let announcement = $state('');
  let pointerY = 0;
  let isScrolling = false;

  const idOf = (item: Item): string => identify(item).id;
  const shown = $derived.by(() => {
    const order = preview;
    return order ? [...items].sort((a, b) => order.indexOf(idOf(a)) - order.indexOf(idOf(b))) : items;
  });

  function place(id: string, index: number): void {
    const others = shown.map(idOf).filter((other) => other !== id);
    others.splice(Math.max(0, Math.min(index, others.length)), 0, id);
    if (shown.map(idOf).indexOf(id) !== others.indexOf(id)) preview = others;
  }

  async function commit(): Promise<void> {
    const order = preview;
    if (order) await attempt(() => onreorder(order));
    if (preview === order) preview = undefined;
  }

  function follow(): void {
    if (dragged === undefined) return;
    const others = [...list.children].filter((element) => !element.classList.contains('dragged'));
    const boxes = others.map((element) => element.getBoundingClientRect());
    place(dragged, boxes.filter(({ top, height }) => top + height / 2 < pointerY).length);
  }

  function scrollWhileDragging(): void {
    if (dragged === undefined) return;
    let pane = list.parentElement;
    while (pane && getComputedStyle(pane).overflowY !== 'auto') pane = pane.parentElement;
    const { top = 0, bottom = innerHeight } = pane?.getBoundingClientRect() ?? {};
    pane?.scrollBy(0, (Math.min(0, pointerY - top - EDGE) + Math.max(0, pointerY - bottom + EDGE)) / 3);
    follow();
    requestAnimationFrame(scrollWhileDragging);
  }

  function grab(event: PointerEvent, id: string): void {
    const control = event.target instanceof Element && event.target.closest('button, a, input');
    if (event.button !== 0 || (control && !control.classList.contains('grip'))) return;
    event.preventDefault();
    dragged = id;
    pointerY = event.clientY;
  }

  function drag(event: PointerEvent): void {
    if (dragged === undefined) return;
    pointerY = event.clientY;
    follow();
    if (!isScrolling) requestAnimationFrame(scrollWhileDragging);
    isScrolling = true;
  }

  function release(keep: boolean): void {
    if (dragged === undefined) return;
    list.querySelector<HTMLElement>('.dragged .grip')?.focus({ preventScroll: true });
    dragged = undefined;
    isScrolling = false;
    if (!keep) preview = undefined;
    void commit();
  }

  async function nudge(
    event: KeyboardEvent & { currentTarget: HTMLElement },
    item: Item,
    index: number,
  ): Promise<void> {
    const [step, grip, { id, name }] = [KEY_STEPS[event.key], event.currentTarget, identify(item)];
    if (!step) return;
    event.preventDefault();
    place(id, index + step);
    announcement = `${name} is number ${shown.map(idOf).indexOf(id) + 1} of ${shown.length}.`;
    void commit();
    // Moving an element takes the focus from it.
    await tick();
    grip.focus();
  }
</script>

<!-- On the window, because a row that moves loses its pointer capture. -->
<svelte:window
  onpointermove={drag}
  onpointerup={() => release(true)}
  onpointercancel={() => release(false)}
  onkeydown={(event) => event.key === 'Escape' && release(false)}
/>

<ol bind:this={list} aria-label={label}>
  {#each shown as item, index (idOf(item))}
    <li class={{ dragged: dragged === idOf(item) }} onpointerdown={(event) => grab(event, idOf(item))}>
      <button
        type="button"
        class="grip"
        aria-label="Move {identify(item).name}"
        title="Drag, or press the up and down arrows"
        onkeydown={(event) => nudge(event, item, index)}
      >
        <Icon name="ui:grip-vertical" size={14} />
      </button>
      {@render row(item)}
    </li>
  {/each}
</ol>
<p class="visually-hidden" aria-live="polite">{announcement}</p>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 5px var(--space-1) 5px 0;
    border-radius: var(--radius-s);
    cursor: grab;
  }

  li:hover {
    background: var(--hover);
  }

  li.dragged {
    background: var(--surface-raised);
    box-shadow:
      0 0 0 1px var(--accent),
      var(--shadow-1);
    cursor: grabbing;
  }

  .grip {
    flex: none;
    align-self: stretch;
    width: 24px;
    margin-right: calc(-1 * var(--space-2));
    border-radius: var(--radius-s);
    color: var(--text-faint);
    line-height: 0;
    cursor: inherit;
    touch-action: none;
  }
</style>
