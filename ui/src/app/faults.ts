// Faults of Duskwright's own, on either side: the user is told, and the log keeps them.
import { api } from '$api';
import { toast, toastError } from '$lib/toasts.svelte';

export function logFault(error: unknown): void {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  void api.faults.note(`${String(error)}\n${stack}`).catch(console.error);
}

export function watchForFaults(): void {
  const report = (error: unknown): void => {
    toastError(error);
    logFault(error);
  };
  addEventListener('unhandledrejection', (event) => report(event.reason));
  addEventListener('error', (event) => event.error && report(event.error));
  api.faults.onStruck((sentence) =>
    toast(`${sentence}\nHelp → Report a Problem shows the log.`, { tone: 'error' }),
  );
}
