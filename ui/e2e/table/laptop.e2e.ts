import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, type StudioWindow } from '../harness/index.ts';

const CARD = '.player-card';
const SEATS = { Ada: 'Seer', Bram: 'Werewolf', Cleo: 'Villager', Dario: 'Villager', Edda: 'Villager' };

/** A card must lead to the cover, and only the cover to the game master's view. */
async function handBack(app: StudioWindow, dismiss = () => app.click('Done')): Promise<void> {
  await dismiss();
  await app.see('Hand the screen back to the game master', CARD);
  await app.click('I am the game master');
}

test('a game master leads Werewolf with one laptop and a public window', async () => {
  const app = await launch();
  await app.clickEach('Set up Werewolf', 'One laptop');
  await app.fill('Players', '5\n');
  await app.see('5 players', '.setup footer');
  await app.choose('Character of seat 1', 'Seer');
  await app.choose('Character of seat 2', 'Werewolf');
  await app.clickEach('Start game', 'Pass the screen round');
  for (const [name, character] of Object.entries(SEATS)) {
    await app.click(`I am ${name}`);
    await app.see(`For ${name}`, CARD);
    expect(await app.text(`${CARD} h2`)).toBe(character);
    expect(await app.count(`${CARD} :is(.known, .prompt)`)).toBe(0);
    if (name !== 'Edda') await app.click('Done');
  }
  await handBack(app, () => app.press('Escape'));

  const [main = ''] = await app.session.windows();
  await app.click('Public window');
  const second = await app.until(
    async () => (await app.session.windows()).find((handle) => handle !== main),
    'the public window',
  );
  async function inPublic(look: () => Promise<void>): Promise<void> {
    await app.session.switchTo(second);
    await look();
    await app.session.switchTo(main);
  }

  await app.see('Seer, wake up.', '[aria-label="Read aloud"]');
  await app.click('Turn the screen to Ada');
  await app.click('Bram', CARD);
  await app.see('You learn the character of Bram: Werewolf.', CARD);
  await app.expectAccessible();
  await handBack(app);
  await app.see('Wolves, wake up', '[aria-label="Read aloud"]');
  await inPublic(async () => {
    await app.see('Night 1');
    expect(await app.text('[aria-label="The table"]')).not.toMatch(/Seer|Werewolf|Villager|wolves/);
    await expect(app.call('play.state')).rejects.toThrow('not allowed');
    const listen = () => window.__TAURI_INTERNALS__.invoke('connect').catch(String);
    expect(await app.evaluate(listen)).toContain('not allowed');
  });
  await app.click('Turn the screen to Bram');
  await app.click('Cleo', CARD);
  await app.see('The pack closes in on Cleo.', CARD);
  await handBack(app);

  await app.see('The sun rises.', '[aria-label="Read aloud"]');
  await app.clickEach('+2 min', 'Show of hands…');
  await app.press('F8');
  await handBack(app, () => Promise.resolve());
  await app.click('Dario', '[aria-label=Choices]');
  await app.click('All who have not voted');
  await app.expectAccessible();
  await app.click('Enter the votes');
  await inPublic(async () => {
    await app.see('Mayor', '[aria-label="In front of Dario"]');
    await app.see(/^[12]:\d\d$/, '[role=timer]');
  });

  await app.clickEach('Seat', 'Add a reminder…');
  await app.type('Fidgets\n');
  await app.see('Fidgets', '[aria-label="In front of Ada"]');
  await app.restart();
  await app.click('Resume Werewolf for 5');
  await handBack(app, () => Promise.resolve());
  await app.see('Fidgets', '[aria-label="In front of Ada"]');
  await app.waitFor('[role=timer]');
  expect(await app.count('.deal')).toBe(0);
  await app.expectAccessible();

  await app.click('Show of hands…');
  await app.click('Bram', '[aria-label=Choices]');
  for (const voter of ['Ada', 'Dario', 'Edda']) await app.click(voter, '[aria-label=Voters]');
  await app.click('Count; the rest abstain');
  await app.see('The village wins', '.ending');

  await app.clickEach('Log', 'Filter the log', 'Only secrets');
  await app.choose('About the player', 'Cleo');
  app.answerDialog(join(app.scratch, 'log.txt'));
  await app.clickEach('Export the log', 'Export as text…');
  await app.see('Exported the log');
  expect(readFileSync(join(app.scratch, 'log.txt'), 'utf8')).toBe(
    'Werewolf\n\nNight 1\n  To Bram: The pack closes in on Cleo.\n',
  );

  await app.clickEach('Rematch', 'Room');
  await app.see('5 players must still see their character');
});
