import { expect, test } from 'vitest';
import { changedWords } from './changed-words';

test('only the words that differ are marked', () => {
  expect(changedWords('Picks two players.', 'Picks three players.')).toEqual(['Picks ', 'two', ' players.']);
  expect(changedWords('a a', 'a a a')).toEqual(['a a', '', '']);
  expect(changedWords('New.', '')).toEqual(['', 'New.', '']);
});
