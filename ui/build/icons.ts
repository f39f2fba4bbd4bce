import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { GLYPHS } from '../src/lib/icons/glyphs.ts';
import { SHARDS, shardOf } from '../src/lib/icons/shards.ts';

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

const GLYPH_MODULE = 'virtual:glyphs';

/** The SVG body of each icon of an Iconify set, by name. */
function readSet(name: string): Map<string, string> {
  const path = createRequire(import.meta.url).resolve(`@iconify-json/${name}/icons.json`);
  const set = JSON.parse(readFileSync(path, 'utf8')) as IconSet;
  const bodies = new Map(Object.entries(set.icons).map(([icon, { body }]) => [icon, body]));
  for (const [alias, { parent }] of Object.entries(set.aliases ?? {})) {
    const body = bodies.get(parent);
    if (body) bodies.set(alias, body);
  }
  return bodies;
}

/** Bundles the interface's few glyphs, and writes all 6 MB of game icons as small files to load on demand. */
export function icons(): Plugin {
  return {
    name: 'duskwright-icons',
    resolveId: (id) => (id === GLYPH_MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${GLYPH_MODULE}`) return;
      const lucide = readSet('lucide');
      const glyphs = GLYPHS.map((name) => [name, lucide.get(name) ?? this.error(`Lucide has no ${name}`)]);
      return `export default new Map(${JSON.stringify(glyphs)});`;
    },
    generateBundle() {
      const emit = (name: string, data: unknown): string =>
        this.emitFile({ type: 'asset', fileName: `icons/${name}.json`, source: JSON.stringify(data) });
      const all = readSet('game-icons');
      const shards = Array.from({ length: SHARDS }, (): [string, string][] => []);
      for (const entry of all) shards[shardOf(entry[0])]?.push(entry);
      shards.forEach((shard, number) => emit(String(number), shard));
      emit('names', [...all.keys()].sort());
    },
  };
}
