import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

// `./app.svelte` means app.svelte.ts here, but App.svelte where letter case does not count.
test('every import means the same file on Windows and macOS', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' });
  const names = files.map((file) => file.toLowerCase().replace(/\.svelte\.ts$/, '.svelte'));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
