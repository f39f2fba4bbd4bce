import { expect, test } from 'vitest';
import type { ScriptCharacter } from '$api/generated';
import { blankCharacter } from '../form/draft';
import { editionOptions, filtered, type Filter } from './library';

const entry = (own: boolean, fields: Partial<ScriptCharacter>) => ({
  own,
  character: { ...blankCharacter(), ...fields },
});
const entries = [
  entry(false, { name: 'Poisoner', team: 'minion', edition: 'tb', traits: ['misinformation'] }),
  entry(false, { name: 'Snake Charmer', ability: 'The old Demon is poisoned.', edition: 'snv' }),
  entry(true, { name: 'Élan', edition: 'tb', setup: true }),
];
const names = (filter: Partial<Filter>) =>
  filtered(entries, { query: '', team: '', trait: '', edition: '', ...filter }).map(
    ({ character }) => character.name,
  );

test('a name outranks an ability, and accents do not matter', () => {
  expect(names({ query: 'poison' })).toEqual(['Poisoner', 'Snake Charmer']);
  expect(names({ query: 'elan' })).toEqual(['Élan']);
});

test('an own edition is apart from an official one of its name', () => {
  expect(editionOptions(entries).map(({ label }) => label)).toEqual([
    'Any edition',
    'Trouble Brewing',
    'Sects & Violets',
    'All of mine',
    'tb',
  ]);
  expect(names({ edition: 'official:tb' })).toEqual(['Poisoner']);
  expect(names({ edition: 'own:tb', trait: 'setup' })).toEqual(['Élan']);
});
