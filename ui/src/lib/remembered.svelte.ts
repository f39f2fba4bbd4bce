import { SvelteMap } from 'svelte/reactivity';

export interface Remembered<T> {
  value: T;
}

type Save = (key: string, json: string) => void;

const values = new SvelteMap<string, unknown>();
let save: Save | undefined;

/** Called once, before anything is drawn. Without it, values last as long as the page. */
export function restoreRemembered(stored: Record<string, string | undefined>, saveWith: Save): void {
  for (const [key, json] of Object.entries(stored)) values.set(key, JSON.parse(json ?? 'null'));
  save = saveWith;
}

/** A reactive JSON value that outlives the run. Assign to `value`; changing it in place saves nothing. */
export function remembered<T>(key: string, initial: T): Remembered<T> {
  return {
    get value() {
      const stored = values.get(key);
      const fits = stored !== undefined && (initial === null || typeof stored === typeof initial);
      return fits ? (stored as T) : initial;
    },
    set value(next) {
      values.set(key, next);
      save?.(key, JSON.stringify(next));
    },
  };
}
