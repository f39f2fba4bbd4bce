import { expect, test } from 'vitest';
import { identifierOf, personalitiesIn, starterFor } from './personality';

test('a name becomes an identifier', () => {
  const names = ['town crier', ' Devil’s  advocate!', 'Zoë 2', '3 Wishes', '…'];
  expect(names.map(identifierOf)).toEqual(['TownCrier', 'DevilsAdvocate', 'Zoe2', 'Wishes', '']);
});

test('only personalities that can be seated are found', () => {
  const others = 'abstract personality Base { }\nextend personality Player { }\n// personality Old\n';
  expect(personalitiesIn(others + starterFor('Crier'))).toEqual(['Crier']);
});
