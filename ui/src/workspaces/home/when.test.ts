import { expect, test } from 'vitest';
import { when } from './when';

test('recent times are relative and old ones are dates', () => {
  const now = new Date(2026, 2, 20, 12).getTime();
  const minutesAgo = [-3, 0.5, 1, 150, 60 * 49, 60 * 24 * 10].map((minutes) =>
    when(now - minutes * 60_000, now),
  );
  expect(minutesAgo).toEqual(['just now', 'just now', '1 min ago', '2 hr ago', '2 days ago', '10 Mar 2026']);
});
