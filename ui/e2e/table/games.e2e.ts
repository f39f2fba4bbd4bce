import { expect, test } from 'vitest';
import type { TableState } from '../../src/api/generated';
import { launch, type StudioWindow } from '../harness';
import { answerPrompt, fillSetUp, playToTheEnd, rest, setUp, start } from './play';

async function expectEndingWithReveal(app: StudioWindow, seats: number): Promise<void> {
  await app.see(/Won by|Nobody wins/, '.ending');
  expect(await app.count('[aria-label=Seats] .role')).toBe(seats);
  await app.expectAccessible();
}

/** Each pile that has cards is drawn, and each track is filled as far as the game says. */
async function expectThingsInSight(app: StudioWindow, { view }: TableState): Promise<void> {
  const captions = (await app.texts('.centre figcaption')).join('|');
  for (const { pile } of view.piles.filter(({ size }) => size > 0)) expect(captions).toContain(pile.name);
  expect(view.tracks).not.toHaveLength(0);
  for (const { track, value, places } of view.tracks) {
    expect(captions).toContain(`${track.name} ${value}/${places.length}`);
  }
  expect(await app.count('.centre .reached')).toBe(view.tracks.reduce((sum, { value }) => sum + value, 0));
}

test('a 12-seat Werewolf game is played to its end, and a kill midway loses no action', async () => {
  const app = await launch();
  await app.click('Set up Werewolf');
  await fillSetUp(app, 12, 3);
  await app.choose('Character of seat 1', 'Seer');
  await app.expectAccessible();
  await start(app);
  expect(await app.texts('[aria-label=Seats] .role')).toEqual(['Seer']);

  await answerPrompt(app);
  const before = await answerPrompt(app);
  const log = await app.texts('.entry');
  expect(before.activity).toBe('waiting_for_person');
  await app.expectAccessible();

  await app.restart();
  await app.click('Home');
  await app.click('Resume Werewolf for 12');
  const resumed = await rest(app);
  expect(resumed.timeline).toEqual(before.timeline);
  expect(resumed.view).toEqual(before.view);
  expect(await app.texts('.entry')).toEqual(log);

  await playToTheEnd(app);
  await expectEndingWithReveal(app, 12);
});

test('Quests is played to its end with its cards and track in sight', async () => {
  const app = await launch();
  await setUp(app, 'Quests', 5);
  let mostInHand = 0;
  const end = await playToTheEnd(
    app,
    async (game) => {
      await expectThingsInSight(app, game);
      mostInHand = Math.max(mostInHand, await app.count('[aria-label="My character"] .card'));
    },
    'first',
  );
  await expectThingsInSight(app, end);
  expect(mostInHand).toBeGreaterThan(0);
  const results = end.view.piles.find(({ places }) => places.length === 5)?.cards?.map(({ name }) => name);
  expect(await app.texts('.centre .pile:has(li:nth-child(5)) .card')).toEqual(results);
  await expectEndingWithReveal(app, 5);
});

test('One Night is played to its end with its three centre cards in sight', async () => {
  const app = await launch();
  await setUp(app, 'One Night', 6);
  expect(await app.count('.slots .seat')).toBe(3);
  await playToTheEnd(app);
  expect(await app.count('.slots .role')).toBe(3);
  await expectEndingWithReveal(app, 6);
});

test('Council is played to its end with its deck and tracks in sight', async () => {
  const app = await launch();
  await setUp(app, 'Council', 5);
  expect(await app.text('.centre .pile:has(.back)')).toMatch(/17\s+Deck/);
  const end = await playToTheEnd(app, (game) => expectThingsInSight(app, game));
  await expectThingsInSight(app, end);
  expect(await app.count('.centre .track')).toBe(3);
  expect(await app.count('.centre .track .reached')).toBeGreaterThan(2);
  await expectEndingWithReveal(app, 5);
});
