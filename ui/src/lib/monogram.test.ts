import { expect, test } from 'vitest';
import { initialOf, monogramOf, monogramsOfCast } from './monogram';

const monograms = (...names: string[]) =>
  Object.fromEntries(monogramsOfCast(names.map((name) => ({ name, icon: null }))));

test.each([
  ['Lamb', 'La'],
  ['Night Heron', 'NH'],
  ['Al-Hadikhia', 'AH'],
  ['“Lil’ Monsta”', 'LM'],
  ['L’ogre', 'Lo'],
  ['A\u0308rztin', 'A\u0308r'],
  ['占卜师', '占卜'],
  ['العرافة', 'عر'],
  ['X', 'X'],
  ['🧙‍♀️', '🧙‍♀️'],
  [' ', '?'],
])('%s is drawn as %s', (name, letters) => {
  expect(monogramOf(name)).toBe(letters);
  expect(letters.startsWith(initialOf(name))).toBe(true);
});

test('similar names are told apart, in whatever order they come', () => {
  const expected = {
    Lamb: 'Lb',
    Lamplighter: 'Lp',
    Librettist: 'Li',
    'Night Hag': 'Na',
    'Night Heron': 'Ne',
    'Wolf 1': 'W1',
    'Wolf 2': 'W2',
  };
  const names = Object.keys(expected);
  expect(monograms(...names)).toEqual(expected);
  expect(monograms(...names.toReversed())).toEqual(expected);
});

test('a name that gives way takes no monogram of another', () => {
  expect(monograms('Bear', 'Bell', 'Baker')).toEqual({ Baker: 'Ba', Bear: 'Br', Bell: 'Bl' });
  expect(new Set(Object.values(monograms('Seer', 'Seeress', 'Seer’s son'))).size).toBe(3);
});

test('a character with an icon is no rival', () => {
  const cast = [
    { name: 'Chef', icon: 'chef-toque' },
    { name: 'Chemist', icon: '' },
  ];
  expect([...monogramsOfCast(cast)]).toEqual([['Chemist', 'Ch']]);
});
