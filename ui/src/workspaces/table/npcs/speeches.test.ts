import { expect, test } from 'vitest';
import { type Draft, ENEMY, speechOf } from './speeches';

const report: Draft = { kind: 'report', seat: 2, other: null, character: null, ground: 'hunch' };

test('a report is hostile if it names an enemy or a character of a minority', () => {
  const hostile = (character: string) => speechOf({ ...report, character }, ['Wolf']);
  expect(hostile('Wolf')).toEqual({ kind: 'report', seat: 2, character: 'Wolf', hostile: true });
  expect(hostile('Seer')).toEqual({ kind: 'report', seat: 2, character: 'Seer', hostile: false });
  expect(hostile(ENEMY)).toEqual({ kind: 'report', seat: 2, character: null, hostile: true });
});

test('nothing is said until all is picked', () => {
  expect(speechOf(report, [])).toBeNull();
  expect(speechOf({ ...report, kind: 'swapped', other: 2 }, [])).toBeNull();
  expect(speechOf({ ...report, kind: 'accuse', seat: null }, [])).toBeNull();
});
