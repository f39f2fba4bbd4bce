import { expect, test } from 'vitest';
import { chipsOf } from './chips';

test('a reminder stands for an effect or a believed character that reads the same', () => {
  const [owl, poisoned, safe] = [
    { source: 'owl', text: 'Owl' },
    { source: 'poisoner', text: 'Poisoned' },
    { source: 'monk', text: 'Safe' },
  ];
  const chips = (reminders) =>
    chipsOf({ believes: 'owl', effects: [poisoned, safe], reminders }, () => 'Owl');
  expect(chips([])).toEqual([owl, poisoned, safe]);
  expect(chips([poisoned, owl])).toEqual([safe, poisoned, owl]);
});
