// These functions are sent to the page as text, so each must stand alone.

/** Goes before them, since tsx wraps nested functions in `__name` to keep their names. */
export const PRELUDE = 'const __name = (f) => f;';

export interface Query {
  css: string;
  /** The accessible name: all of it, or failing that a line or its start. */
  name?: string;
  /** Only what a person could operate now. */
  usable?: boolean;
}

export function findAll({ css, name, usable }: Query): HTMLElement[] {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const shown = [...((usable && dialog) || document).querySelectorAll<HTMLElement>(css)].filter(
    (element) => element.getClientRects().length > 0 && !(usable && element.matches(':disabled, [inert] *')),
  );
  if (name === undefined) return shown;
  const names = (element: HTMLElement): string[] => {
    const labels = [...((element as HTMLInputElement).labels ?? [])].map((label) => label.textContent);
    const texts = [element.getAttribute('aria-label'), ...labels, element.textContent];
    return texts.map((text) => (text ?? '').replace(/\s+/g, ' ').trim());
  };
  const exact = shown.filter((element) => names(element).includes(name));
  if (exact.length > 0) return exact;
  return shown.filter(
    (element) =>
      names(element).some((text) => text.startsWith(`${name} `)) ||
      (element.innerText ?? '').split('\n').some((line) => line.trim() === name),
  );
}

declare global {
  interface Window {
    /** Ends `guardClick`, and says whether the click went astray. */
    releaseClick?: () => boolean;
  }
}

/**
 * WebDriver clicks where the target was when it looked, and the page may shift before the button is up again.
 * This keeps such a click from whatever is there by then, so that it can be made again.
 */
export function guardClick(target: HTMLElement | undefined): HTMLElement | undefined {
  window.releaseClick?.();
  if (!target) return undefined;
  const listening = new AbortController();
  // Anything else may act on the press alone, and draw itself anew.
  const needsClick = target.matches('button, a, input, summary');
  let state: 'aimed' | 'pressed' | 'clicked' | 'astray' = 'aimed';
  const watch = (event: Event): void => {
    if (state === 'clicked') return;
    if ((state === 'aimed' || needsClick) && !event.composedPath().includes(target)) state = 'astray';
    if (state === 'astray') {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      state = event.type === 'click' ? 'clicked' : 'pressed';
    }
  };
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    window.addEventListener(type, watch, { capture: true, signal: listening.signal });
  }
  window.releaseClick = () => {
    listening.abort();
    delete window.releaseClick;
    // A control that was disabled or replaced meanwhile gets no click at all.
    return state === 'astray' || (needsClick && state !== 'clicked');
  };
  return target;
}

export function chooseOption(select: HTMLSelectElement, text: string): boolean {
  const option = [...select.options].find((candidate) => candidate.text.trim() === text);
  if (!option) return false;
  option.selected = true;
  return select.dispatchEvent(new Event('change', { bubbles: true }));
}

/** What a person would press to bring the focus one step nearer; nothing once it is there. */
export function keysTowards(target: HTMLElement): string[] {
  const focused = document.activeElement ?? document.body;
  if (focused === target) return [];
  const isAhead = (focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
  const group = target.closest('[role=tablist], [role=radiogroup], [role=menu], [role=tree]');
  if (group?.contains(focused)) {
    const [back, forth] = group.role === 'tablist' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    return [isAhead ? forth : back];
  }
  const [from, to] = [focused.closest('td'), target.closest('td')];
  if (from && to && target.closest('[role=grid]')?.contains(focused)) {
    if (from.parentElement !== to.parentElement) return [isAhead ? 'ArrowDown' : 'ArrowUp'];
    return [to.nextElementSibling ? (isAhead ? 'ArrowRight' : 'ArrowLeft') : 'End'];
  }
  // In the editor, Tab indents unless Escape came first.
  return [
    ...(focused.closest('.cm-editor') && !focused.closest('dialog') ? ['Escape'] : []),
    isAhead ? 'Tab' : 'Shift+Tab',
  ];
}

/** Waits for fonts, icons and transitions. */
export async function settle(): Promise<void> {
  await document.fonts.ready;
  const busy = (): boolean =>
    document.querySelector('svg[viewBox="0 0 1 1"]') !== null ||
    document
      .getAnimations()
      .some(
        (animation) =>
          animation.playState === 'running' && animation.effect?.getComputedTiming().endTime !== Infinity,
      );
  for (let round = 0; round < 2 || (round < 40 && busy()); round++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  // The frame with all of that must have been drawn, too.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/** Unless it composites, WebKit takes a screenshot at the next paint, which never comes on a still page. */
export function keepPainting(wanted: boolean): void {
  document.getElementById('flicker')?.remove();
  if (!wanted) return;
  const pixel = document.documentElement.appendChild(document.createElement('div'));
  pixel.id = 'flicker';
  pixel.style.cssText = 'position: fixed; top: 0; width: 1px; height: 1px';
  pixel.animate({ backgroundColor: ['#0000', '#0001'] }, { duration: 200, iterations: Infinity });
}
