import { expect, test } from 'vitest';
import { pieces } from './night-text';

test('tokens and reminders are told from the star of "night*"', () => {
  expect(pieces('Each night*, show *YOU ARE*:reminder:')).toEqual([
    { kind: 'plain', text: 'Each night*, show ' },
    { kind: 'token', text: 'YOU ARE' },
    { kind: 'reminder', text: ':reminder:' },
  ]);
});
