import { expect, test } from 'vitest';
import type { LogEntry } from '$api/generated';
import { reasonForEnding } from './player-view';

const log = [
  { kind: 'notice', text: 'No Demon lives.' },
  { kind: 'ending', text: 'Good wins' },
] as LogEntry[];
const reason = (about: string | null, winners: number[]) =>
  reasonForEnding({ log, ending: { title: '', about, winners, winner_names: '' } });

test('the last notice explains a win, but not a game that was ended early or aborted', () => {
  expect(reason('Its conditions.', [0])).toBe('No Demon lives.');
  expect(reason(null, [0])).toBeNull();
  expect(reason('A rule failed.', [])).toBe('A rule failed.');
});
