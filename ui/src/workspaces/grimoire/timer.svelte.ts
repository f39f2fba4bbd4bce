const TICK = 250;

/** The storyteller's kitchen timer. It is no part of the game, and is not stored. */
class Timer {
  /** In milliseconds; `null` while it is off. */
  #left = $state<number | null>(null);
  #ticking: ReturnType<typeof setInterval> | undefined;
  running = $state(false);

  readonly text = $derived.by(() => {
    if (this.#left === null) return null;
    const seconds = Math.ceil(this.#left / 1000);
    return seconds > 0
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
      : 'Time is up';
  });

  /** Starts it, or gives it more time. */
  add = (minutes: number): void => {
    this.#left = (this.#left ?? 0) + minutes * 60_000;
    this.resume();
  };

  resume = (): void => {
    this.pause();
    const end = performance.now() + (this.#left ?? 0);
    this.running = true;
    this.#ticking = setInterval(() => {
      this.#left = Math.max(0, end - performance.now());
      if (this.#left === 0) this.pause();
    }, TICK);
  };

  pause = (): void => {
    clearInterval(this.#ticking);
    this.running = false;
  };

  stop = (): void => {
    this.pause();
    this.#left = null;
  };
}

export const timer = new Timer();
