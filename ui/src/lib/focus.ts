/** An attachment: takes the focus if the control that had it is gone, so that the keyboard goes on from here. */
export function takeLostFocus(element: HTMLElement): void {
  const focused = document.activeElement;
  if (focused === document.body || focused?.matches(':disabled') || focused?.closest('[hidden], [inert]'))
    element.focus({ preventScroll: true });
}
