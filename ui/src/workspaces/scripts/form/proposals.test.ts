import { expect, test } from 'vitest';
import { blankCharacter } from './draft';
import { follow, NOTHING, placeAfter } from './proposals';

const proposing = (ability, other, setupChanges = []) => ({
  fields: { ...NOTHING.fields, ability },
  places: { first: null, other },
  setupChanges,
});

test('a field follows the proposals until the designer changes it', () => {
  const [draft, places] = [blankCharacter(), { first: null, other: null }];
  const more = { kind: 'count', team: 'outsider', by: [1] };
  const first = proposing('Kill.', 'imp', [more]);
  follow(draft, places, NOTHING, first);
  expect([draft.ability, places.other, draft.setupChanges]).toEqual(['Kill.', 'imp', [more]]);

  draft.ability = 'My words.';
  draft.setupChanges.push({ kind: 'besideDemon' });
  follow(draft, places, first, proposing('Protect.', 'monk'));
  expect([draft.ability, places.other, draft.setupChanges]).toEqual([
    'My words.',
    'monk',
    [{ kind: 'besideDemon' }],
  ]);
});

test('a turn stands where its official model would, among homebrew too', () => {
  const sheet = ['dusk', 'poisoner', 'monk', 'imp', 'empath', 'undertaker', 'dawn'];
  const night = (...ids) => ({ sheet, landmarks: ids.map((id) => ({ id, name: id, number: 0 })) });
  expect(placeAfter('monk', night('dusk', 'poisoner', 'imp', 'dawn'))).toBe('poisoner');
  expect(placeAfter('poisoner', night('dusk', 'own', 'dawn'))).toBe('dusk');
  expect(placeAfter('undertaker', night('dusk', 'own', 'dawn'))).toBe('own');
});
