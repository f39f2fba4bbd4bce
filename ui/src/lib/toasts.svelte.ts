export interface ToastOptions {
  tone?: 'neutral' | 'success' | 'error';
  undo?: () => unknown;
}

export interface Toast extends ToastOptions {
  id: number;
  text: string;
}

const MOST = 4;

let shown = $state.raw<Toast[]>([]);
let lastId = 0;

export function toasts(): readonly Toast[] {
  return shown;
}

/** A brief message. An error stays until it is dismissed. */
export function toast(text: string, options: ToastOptions = {}): void {
  const next = { ...options, text, id: ++lastId };
  // Deferred, so that an effect which calls this does not come to depend on the list.
  queueMicrotask(() => {
    shown = [...shown.filter((old) => old.text !== text || old.undo), next].slice(-MOST);
  });
}

export function dismiss(id: number): void {
  shown = shown.filter((old) => old.id !== id);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'error' });
}

/** There is no path if the user cancelled the dialog. */
export function toastExport(path: string | null): void {
  if (path) toast(`Exported to ${path}`, { tone: 'success' });
}

/** Runs `work`; if it fails, shows why and gives undefined. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    toastError(error);
    return undefined;
  }
}
