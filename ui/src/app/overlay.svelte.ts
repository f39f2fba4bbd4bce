type Overlay = 'palette' | 'shortcuts' | 'about' | 'licences' | 'report' | 'export';

/** Which of the frame's own dialogs is open. */
export const overlay = $state<{ open: Overlay | null }>({ open: null });

export function closeOverlay(): void {
  overlay.open = null;
}
