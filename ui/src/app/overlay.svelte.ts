/** Which of the frame's own dialogs is open. */
export const overlay = $state<{ open: 'palette' | 'shortcuts' | 'about' | 'export' | null }>({ open: null });

export function closeOverlay(): void {
  overlay.open = null;
}
