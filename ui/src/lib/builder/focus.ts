const CONTROLS = 'select, button, input';

/** A click handler for a button that removes itself. The keyboard goes on from the control before it. */
export function removeKeepingFocus(remove: () => void): (event: Event) => void {
  return ({ currentTarget }) => {
    const controls = [...document.querySelectorAll<HTMLElement>(`.ability-builder :is(${CONTROLS})`)];
    const earlier = controls.slice(0, controls.indexOf(currentTarget as HTMLElement)).reverse();
    remove();
    requestAnimationFrame(() => [...earlier, ...controls].find((it) => it.isConnected)?.focus());
  };
}
