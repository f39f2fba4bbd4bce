import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, since it bounds only failures and a shared machine can stall. */
const PATIENCE_MS = 45_000;

/** Retries until `probe` gives something truthy without throwing. */
export async function until<T>(
  probe: () => T | Promise<T>,
  what = 'a condition',
  patience = PATIENCE_MS,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + patience;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 250)) {
    let cause: unknown;
    try {
      const result = await probe();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
    await sleep(pause);
  }
}
