import { toastError } from './toasts.svelte';

/**
 * For an `$effect`: asks once the effect has not run again for `pauseMs`, and drops an answer that a later run
 * has overtaken. The effect must read its state beforehand, since `ask` is not tracked.
 */
export function askAfterPause<T>(
  pauseMs: number,
  ask: () => Promise<T>,
  take: (answer: T) => unknown,
  fail: (error: unknown) => unknown = toastError,
): () => void {
  let isCurrent = true;
  const timer = setTimeout(
    () =>
      ask().then(
        (answer) => isCurrent && take(answer),
        (error: unknown) => isCurrent && fail(error),
      ),
    pauseMs,
  );
  return () => {
    isCurrent = false;
    clearTimeout(timer);
  };
}
