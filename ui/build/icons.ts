import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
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

/** The game icons that the rail, Home and the bundled modes name. Fetched one by one, each repaints the window. */
function firstIcons(): [string, string][] {
  const within = (folder: string, kind: RegExp): string[] => {
    const path = join(import.meta.dirname, folder);
    const files = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((file) => kind.test(file));
    return files.map((file) => readFileSync(join(path, file), 'utf8'));
  };
  const texts = [
    ...within('../src/workspaces', /^index\.ts$|^home.+\.svelte$/),
    ...within('../../modes', /\.(toml|w5logic)$/),
  ];
  const quoted = new Set(texts.flatMap((text) => text.match(/(?<=["'])[a-z0-9-]+(?=["'])/g) ?? []));
  return [...readSet('game-icons')].filter(([name]) => quoted.has(name));
}

/** Bundles the interface's few glyphs, and writes all 6 MB of game icons as small files to load on demand. */
export function icons(isStudio: boolean): Plugin {
  return {
    name: 'duskwright-icons',
    resolveId: (id) => (id === GLYPH_MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${GLYPH_MODULE}`) return;
      const lucide = readSet('lucide');
      const glyphs = GLYPHS.map((name) => [name, lucide.get(name) ?? this.error(`Lucide has no ${name}`)]);
      const first = JSON.stringify(isStudio ? firstIcons() : []);
      return `export default new Map(${JSON.stringify(glyphs)}); export const firstIcons = new Map(${first});`;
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
