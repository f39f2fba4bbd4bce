/** Which of the frame's own dialogs is open. */
export const overlay = $state<{ open: 'palette' | 'shortcuts' | 'about' | null }>({ open: null });

export function closeOverlay(): void {
  overlay.open = null;
}
