import { expect, test } from 'vitest';
import { factsOf, sameOrigin } from './card';

test('facts leave out what a mode does not say', () => {
  expect(factsOf({ players: { min: 5, max: 20 }, character_count: 14 })).toBe('5–20 players · 14 characters');
  expect(factsOf({ players: { min: 7, max: 7 }, character_count: 0 })).toBe('7 players');
  expect(factsOf({ players: null, character_count: 1 })).toBe('1 character');
});

test('a folder is not the bundled mode of its name', () => {
  expect(sameOrigin({ kind: 'folder', path: 'mafia' }, { kind: 'bundled', name: 'mafia' })).toBe(false);
  expect(sameOrigin({ kind: 'folder', path: 'a' }, { path: 'a', kind: 'folder' })).toBe(true);
  expect(sameOrigin(undefined, null)).toBe(true);
  expect(sameOrigin({ kind: 'stored' }, null)).toBe(false);
});
