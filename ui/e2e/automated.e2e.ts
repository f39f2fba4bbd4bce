import { expect, test } from 'vitest';
import { launch, type StudioWindow } from './harness';
import { compareWithout, playOn, playSolo, seat } from './table/clocktower';
import { tableState } from './table/play';

const CHOICE = '[aria-label="Your choice"][aria-busy=false]';

async function openScript(title: string): Promise<StudioWindow> {
  const app = await launch();
  await app.click('Open the Clocktower scripts');
  await app.click(`Open ${title}`);
  return app;
}

/** Takes the suggestions and wakes the town, until the NPCs have played the game out. */
async function storytellToTheEnd(app: StudioWindow): Promise<void> {
  const next = `${CHOICE} :is(.suggested, .primary), .grimoire:has(.dawn) header .primary:enabled`;
  while ((await tableState(app)).activity !== 'over') {
    const { timeline } = await tableState(app);
    await app.until(
      async () => (await app.count(next)) > 0 || (await tableState(app)).activity === 'over',
      'a move',
    );
    if ((await app.count(next)) === 0) break;
    await app.clickOn(next);
    await app.until(async () => (await tableState(app)).timeline.length > timeline.length, 'the move');
  }
}

test('a storyteller practises with NPCs: a choice with its truth, an override and an undo', async () => {
  const app = await openScript('Trouble Brewing');
  await app.click('Play', '[data-workspace=scripts]');
  await app.click('Practise as storyteller…');
  await seat(app, { players: 5 });
  for (const [index, token] of ['Chef', 'Empath', 'Recluse', 'Imp', 'Baron'].entries()) {
    await app.choose(`Token of seat ${index + 1}`, token);
  }
  await app.expectAccessible();
  await app.click('Deal', 'footer');
  await app.choose('Pace', 'Instant');
  await app.click('Begin the first night');

  // Cleo, the Recluse, may or may not make a pair with the Imp.
  await app.see('How many pairs does Ada learn of?', CHOICE);
  const answers = async (): Promise<string[]> => (await app.texts(`${CHOICE} button bdi`)).sort();
  expect(await answers()).toEqual(['1', '2']);
  expect(await app.texts(`${CHOICE} .truth bdi`)).toEqual(['1']);
  expect(await app.count(`${CHOICE} .suggested`)).toBe(1);
  await app.expectAccessible();

  await app.clickOn('[data-seat=Ada] button');
  await app.click('Make drunk');
  await app.see('Drunk', '[data-seat=Ada]');
  await app.until(async () => (await answers()).includes('0'), 'a false answer on offer');

  await app.click('Undo');
  await app.until(async () => (await answers()).length === 2, 'the question as it was');
  expect(await app.text('[data-seat=Ada]')).not.toContain('Drunk');

  await app.clickOn(`${CHOICE} button:not(.truth)`);
  await app.see('Ada learns that 2 pairs of neighbours are evil.', '[data-step=Chef]');
  await app.click('Undo');
  await app.see('How many pairs', CHOICE);

  await storytellToTheEnd(app);
  await app.see(/(Good|Evil) wins/, '[aria-label="The town square"]');
});

test('a designer reads a character’s rules, plays it solo across a restart, and weighs it', async () => {
  const app = await openScript('Trouble Brewing');
  await app.click('Read the rules of Empath');
  await app.see('learn_how_many', 'dialog');
  await app.click('Done');

  await playSolo(app, { character: 'Empath', players: 5, bots: 'Random bot' });
  await app.see(/Night 1:\s+You learn that (none|\d) of/, '[aria-label="My character"]');
  await app.expectAccessible();
  const { session } = await tableState(app);
  await app.restart();
  await app.call('play.resume', session);
  await app.click('Table');
  await playOn(app, () => app.count('.ending'));
  expect((await tableState(app)).view.seats.every(({ character }) => character !== null)).toBe(true);

  await app.click('Scripts');
  expect(await compareWithout(app, 'Empath')).toContain('Before is Trouble Brewing without Empath');
});
