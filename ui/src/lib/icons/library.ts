import { SvelteMap } from 'svelte/reactivity';
import glyphs, { firstIcons } from 'virtual:glyphs';
import { shardOf } from './shards';

export interface Drawing {
  /** SVG markup from a bundled set, never from a user. */
  body: string;
  side: number;
}

const UNKNOWN: Drawing = { body: glyphs.get('circle-help') ?? '', side: 24 };

const loaded = new SvelteMap<number, Map<string, string>>();
const requested = new Set<number>();
let names: Promise<string[]> | undefined;

async function read<T>(file: string): Promise<T> {
  return (await (await fetch(`/icons/${file}.json`)).json()) as T;
}

/** Reactive: undefined while the icon loads, and a question mark for a name that no set has. */
export function drawing(name: string): Drawing | undefined {
  if (name.startsWith('ui:')) {
    const body = glyphs.get(name.slice(3));
    return body ? { body, side: 24 } : UNKNOWN;
  }
  const bundled = firstIcons.get(name);
  if (bundled) return { body: bundled, side: 512 };
  const number = shardOf(name);
  if (!requested.has(number)) {
    requested.add(number);
    read<[string, string][]>(String(number)).then(
      (entries) => loaded.set(number, new Map(entries)),
      () => requested.delete(number),
    );
  }
  const shard = loaded.get(number);
  const body = shard?.get(name);
  return body ? { body, side: 512 } : shard && UNKNOWN;
}

/** The names of all game icons, sorted. */
export function iconNames(): Promise<string[]> {
  return (names ??= read<string[]>('names'));
}
