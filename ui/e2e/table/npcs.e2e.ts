import { expect, test } from 'vitest';
import { touch } from '../../src/workspaces/table/board/bubble';
import { launch } from '../harness';
import { answerPrompt, fillSetUp, playToTheEnd, rest, setUp, start } from './play';

test('a solo game against NPCs: talk, an answer, the suspicions, a reason and its line', async () => {
  const app = await launch();
  await app.click('Set up Quests');
  await fillSetUp(app, 5, 1);
  await app.choose('Personality of seat 2', 'Hothead');
  let game = await start(app);
  expect(game.players.map(({ personality }) => personality !== null)).toEqual([
    false,
    true,
    true,
    true,
    true,
  ]);
  expect(game.players[1]?.personality?.name).toBe('Hothead');
  while (game.talk !== 'floor_is_open') game = await answerPrompt(app);

  await app.click('Ask…');
  await app.click('Cleo', 'dialog');
  await app.expectAccessible();
  await app.click('Say it');
  await app.waitFor('[data-seat="2"] .claim');
  await app.waitFor('.bubble');
  const talk = (await rest(app)).view.log.filter(({ spoken }) => spoken !== null);
  expect(talk[talk.findIndex(({ speaker }) => speaker === 'Ada') + 1]?.speaker).toBe('Cleo');

  await app.click('NPCs');
  expect(await app.count('[aria-label=Suspicions]')).toBe(0);
  await app.click('Show secrets');
  await app.clickOn('[aria-label^="Cleo suspects Bram"]');
  expect(await app.count('[aria-label=Suspicions] button')).toBe(4 * 5);
  await app.see('sure that Bram is an enemy');
  await app.see('Cleo claims to be');
  await app.clickOn('[aria-label="Its actions"] button');
  await app.see('did not match', '.reason');
  await app.expectAccessible();
  await app.clickOn('.reason .place');
  await app.see(/decision \w+ on talk/, 'dialog [aria-current]');
  await app.click('Close', 'dialog');

  await app.click('Log');
  await app.clickOn('.entry.chat:last-child .why');
  await app.see('.npc:', '.reason');

  await app.click('Let them vote');
  await app.until(async () => (await rest(app)).talk === 'none', 'the NPCs to vote');
  await playToTheEnd(app);
  await app.see('Won by', '.ending');
});

test('in the smallest window, a speech bubble keeps clear of the prompt', async () => {
  const app = await launch();
  await app.resize(1100, 700);
  let game = await setUp(app, 'Werewolf', 12);
  while (game.talk !== 'floor_is_open') game = await answerPrompt(app);
  await app.waitFor('.bubble:not([data-side=nowhere])');
  const [bubble, prompt] = await app.evaluate(() =>
    ['.bubble', '.prompt'].map((css) => document.querySelector(css).getBoundingClientRect().toJSON()),
  );
  expect(touch(bubble, prompt)).toBe(false);
});
