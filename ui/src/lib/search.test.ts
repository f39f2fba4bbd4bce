import { expect, test } from 'vitest';
import { search } from './search';

const find = (items, query) => search(items, query, (item) => item);

test('whole words rank above beginnings, and those above insides', () => {
  expect(find(['werewolf', 'wolfram', 'fox', 'wolf-howl'], 'Wolf')).toEqual([
    'wolf-howl',
    'wolfram',
    'werewolf',
  ]);
});

test('every word must occur, in any order and without accents', () => {
  expect(find(['Export Zoë’s mode', 'Export rulebook'], 'zoe exp')).toEqual(['Export Zoë’s mode']);
  expect(find(['b', 'a'], '  ')).toEqual(['b', 'a']);
});
