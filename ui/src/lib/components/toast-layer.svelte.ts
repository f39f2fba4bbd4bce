let dialogs = $state.raw<HTMLElement[]>([]);

/** A modal dialog covers and disables all else, so toasts must stand inside the topmost one. */
export function toastLayer(): HTMLElement | undefined {
  return dialogs.at(-1);
}

export function holdToasts(dialog: HTMLElement): () => void {
  // Read at the time of the change: in an effect's teardown, state still shows its old value.
  const change = (edit: (open: HTMLElement[]) => HTMLElement[]): void =>
    queueMicrotask(() => (dialogs = edit(dialogs)));
  change((open) => [...open, dialog]);
  return () => change((open) => open.filter((other) => other !== dialog));
}
