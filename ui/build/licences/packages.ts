// Finds the crates and npm packages that end up in the studio and its command line.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Notice } from '../../src/app/notices.ts';

export type Found = Omit<Notice, 'texts'> & { texts: string[] };

interface Crate {
  id: string;
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  source: string | null;
  manifest_path: string;
}

interface CargoMetadata {
  packages: Crate[];
  resolve: { nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[] };
}

interface NpmLock {
  packages: Record<string, { version: string; license?: string; dev?: boolean; devOptional?: boolean }>;
}

const UI = join(import.meta.dirname, '../..');
const PROGRAMS = ['duskwright-studio', 'duskwright'];

/** These packages only repack the icons, and hold no licence file. */
const ICON_CREDITS: Record<string, string> = {
  '@iconify-json/game-icons':
    'Icons by Lorc, Delapouite and the other artists of https://game-icons.net, which names the maker of ' +
    'each. Duskwright recolours them. https://creativecommons.org/licenses/by/3.0/',
  '@iconify-json/lucide': 'Copyright Lucide Contributors. https://lucide.dev/license',
};

const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: UI, encoding: 'utf8', maxBuffer: Infinity }).trim();

function licenceTexts(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => /^(un)?licen[cs]e|^copying|^copyright|^notice/i.test(name))
    .filter(({ name }) => !name.endsWith('.spdx'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path];
    })
    .sort()
    .map((file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim());
}

export function crates(): Found[] {
  const rustc = process.env.RUSTC ?? 'rustc';
  const platform = process.env.TARGET ?? run(rustc, '--print', 'host-tuple');
  const { packages, resolve } = JSON.parse(
    run(process.env.CARGO ?? 'cargo', 'metadata', '--format-version=1', `--filter-platform=${platform}`),
  ) as CargoMetadata;

  const needs = new Map(resolve.nodes.map(({ id, deps }) => [id, deps]));
  const linked = new Set(packages.filter(({ name }) => PROGRAMS.includes(name)).map(({ id }) => id));
  // A set's loop also visits what is added meanwhile. Tests and build scripts have a kind.
  for (const id of linked) {
    for (const { pkg, dep_kinds } of needs.get(id) ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null)) linked.add(pkg);
    }
  }
  const found = packages
    .filter(({ id, source }) => source && linked.has(id))
    .map(({ name, version, license, authors, manifest_path }): Found => {
      const makers = authors.map((author) => author.replace(/\s*<.*>/, '')).join(', ');
      return {
        kind: 'Program',
        name,
        version,
        licence: license ?? 'see its text',
        credit: `${makers && `By ${makers}. `}https://crates.io/crates/${name}/${version}`,
        texts: licenceTexts(dirname(manifest_path)),
      };
    });
  const standardLibrary: Found = {
    kind: 'Program',
    name: 'The Rust standard library',
    version: run(rustc, '--version').split(' ')[1] ?? '',
    licence: 'MIT OR Apache-2.0',
    credit: 'Copyright The Rust Project Contributors. https://github.com/rust-lang/rust',
    texts: [],
  };
  return [standardLibrary, ...found];
}

export function npmPackages(): Found[] {
  const lock = JSON.parse(readFileSync(join(UI, 'package-lock.json'), 'utf8')) as NpmLock;
  return Object.entries(lock.packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional && existsSync(join(UI, path)))
    .map(([path, { version, license }]) => {
      const name = path.replace(/.*node_modules\//, '');
      return {
        kind: name in ICON_CREDITS ? 'Icons' : name.startsWith('@fontsource') ? 'Font' : 'Interface',
        name,
        version,
        licence: license ?? 'see its text',
        credit: ICON_CREDITS[name] ?? `https://www.npmjs.com/package/${name}/v/${version}`,
        texts: licenceTexts(join(UI, path)),
      };
    });
}
