import { expect, test } from 'vitest';
import type { EditedLineup } from '$api/generated';
import { commonest, isComplete, withCount, withProposal } from './counts';

const five: EditedLineup = { players: 5, size: 5, counts: Object.entries({ Wolf: 1, Villager: 4 }) };
const counts = (lineup: EditedLineup) => Object.fromEntries(lineup.counts);

test('the commonest character gives up its seats and takes them back', () => {
  const withSeer = withCount(five, 'Seer', 1, commonest([five], ['Seer', 'Wolf', 'Villager']));
  expect(counts(withSeer)).toEqual({ Wolf: 1, Villager: 3, Seer: 1 });
  expect(counts(withCount(withSeer, 'Seer', 0, 'Villager'))).toEqual({ Wolf: 1, Villager: 4, Seer: 0 });
});

test('a line-up that cannot be made up is left for the designer to mend', () => {
  const crowded = withCount(five, 'Wolf', 7, 'Villager');
  expect([counts(crowded), isComplete(crowded)]).toEqual([{ Wolf: 7, Villager: 0 }, false]);
  expect(counts(withCount(crowded, 'Wolf', 5, 'Villager'))).toEqual({ Wolf: 5, Villager: 0 });
});

test('a proposal replaces the line-up of its size alone', () => {
  const six = { ...five, players: 6, size: 6 };
  const [first, second] = withProposal([five, six], ['Wolf', 'Seer', 'Wolf', 'Seer', 'Seer']);
  expect(first && counts(first)).toEqual({ Wolf: 2, Seer: 3 });
  expect(second).toBe(six);
});
