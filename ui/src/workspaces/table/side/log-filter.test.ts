import { expect, test } from 'vitest';
import type { LogEntry } from '$api/generated';
import { LogFilter } from './log-filter.svelte';

const LOG = [
  { kind: 'phase', text: 'Night 1' },
  { kind: 'secret', text: 'Al is a wolf.', seats: [0] },
  { kind: 'phase', text: 'Day 1' },
  { kind: 'notice', text: 'Alice died.', seats: [1] },
  { kind: 'notice', text: 'Al is condemned.', seats: [0] },
].map((entry, number) => ({ seats: [], listeners: null, ...entry, number })) as unknown as LogEntry[];

const kept = (settings: Partial<LogFilter>): number[] =>
  Object.assign(new LogFilter(), settings)
    .apply(LOG)
    .map(({ number }) => number);

test('each filter keeps its entries under their phases', () => {
  expect(kept({})).toEqual([0, 1, 2, 3, 4]);
  expect(kept({ seat: 0 })).toEqual([0, 1, 2, 4]);
  expect(kept({ text: ' DIED ' })).toEqual([2, 3]);
  expect(kept({ secretsOnly: true })).toEqual([0, 1]);
  expect(kept({ phase: 2, seat: 0 })).toEqual([2, 4]);
});
