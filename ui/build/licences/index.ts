import type { Plugin } from 'vite';
import { NOTICES_FILE, type Notice, type Notices } from '../../src/app/notices.ts';
import { crates, npmPackages } from './packages.ts';

const KINDS: Notice['kind'][] = ['Icons', 'Font', 'Interface', 'Program'];

function collect(): Notices {
  const texts: string[] = [];
  const places = new Map<string, number>();
  const placeOf = (text: string): number => {
    const words = text.replace(/\s+/g, ' ');
    const place = places.get(words) ?? texts.push(text) - 1;
    places.set(words, place);
    return place;
  };
  const notices = [...npmPackages(), ...crates()]
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .map((found) => ({ ...found, texts: [...new Set(found.texts.map(placeOf))] }));
  return { notices, texts };
}

function asText({ notices, texts }: Notices): string {
  const entries = notices.map(({ name, version, licence, credit, texts: places }) => {
    const where = places.map((place) => `[${place + 1}]`).join(' ') || 'see https://spdx.org/licenses/';
    return `${name} ${version}\n  ${credit}\n  ${licence}: ${where}`;
  });
  const numbered = texts.map((text, place) => `${'='.repeat(30)} [${place + 1}]\n\n${text}`);
  const heading = 'Duskwright includes the work below. The numbered licence texts follow the list.';
  return `${[heading, ...entries, ...numbered].join('\n\n')}\n`;
}

/** Writes the licences of all that the programs include: as data for the window, and as text for installers. */
export function licences(): Plugin {
  return {
    name: 'duskwright-licences',
    generateBundle() {
      const all = collect();
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: JSON.stringify(all) });
      this.emitFile({ type: 'asset', fileName: 'third-party-licences.txt', source: asText(all) });
    },
  };
}
