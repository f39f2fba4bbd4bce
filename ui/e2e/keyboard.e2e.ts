// A designer's three main jobs, with no pointer.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';
import { tableState } from './table/play';

const LAB_IS_DONE = '.results[data-running=false]';

test('a Werewolf variant is invented, balanced in the Lab, and given the fair line-up', async () => {
  const app = await launch();
  const { keys } = app;
  await keys.use('More for Werewolf');
  await keys.use('Make my own copy…');
  app.answerDialog(app.scratch);
  await keys.fill('Name', 'Moor\n');
  await app.waitFor('.cm-editor');

  await keys.command('Add a character');
  await keys.fill('Name', 'Nurse');
  await keys.choose('Team', 'Village');
  await keys.use('Add to the mode');
  await app.see('Added Nurse');
  await keys.command('Edit the line-ups');
  await keys.use('Deal Nurse in every game');
  await keys.use('Save the line-ups');
  await app.see('Saved the line-ups');

  await app.press('Control+6');
  await app.see('Nurse', '.lab .setup');
  await keys.reach('Find a fair line-up');
  await keys.choose('Played by', 'Random bots, who are fastest');
  await keys.choose('Games', '200');
  await app.press('Control+Enter');
  await app.waitFor(LAB_IS_DONE);
  const best = await app.evaluate(() =>
    [...document.querySelector('.lineup').querySelectorAll('li > [dir]')]
      .map((part) => part.textContent)
      .sort(),
  );
  await keys.use('Adopt it…');
  await keys.use('Save the line-ups');
  await app.until(async () => {
    const { cast } = await app.call('play.lobby', null, null);
    const dealt = cast.filter(({ count }) => count > 0);
    const named = dealt.map(({ character, count }) => (count > 1 ? `${count} × ` : '') + character.name);
    expect(named.sort()).toEqual(best);
    return true;
  }, 'the mode to deal the best line-up');
});

test('a homebrew script is imported and storytold to its end', async () => {
  const app = await launch();
  const { keys } = app;
  const file = join(app.scratch, 'bell.json');
  const heron = { id: 'heron', name: 'Heron', team: 'demon', ability: 'Each night, somebody dies.' };
  writeFileSync(file, JSON.stringify(['chef', 'monk', 'mayor', 'poisoner', heron]));
  app.answerDialog(file);
  await app.press('Control+Shift+o');
  await app.see('Heron', '[aria-label=Demons]');

  await keys.command('Run the script as storyteller');
  await keys.fill('Seats, clockwise', '5\n');
  await keys.choose('Token of seat 2', 'Heron');
  await keys.use('Fill the rest');
  await app.waitFor('footer .primary:enabled');
  await app.press('Control+Enter');
  await keys.use('Sync Characters');
  await keys.use('Begin the first night');
  await keys.reach('Next step');
  for (let done = 1; done <= 2; done++) {
    await app.press('Space');
    await app.see(`${done} of`, '.grimoire .eyebrow');
  }
  await keys.use('Wake the town');
  await keys.use('Wake the town', 'dialog');

  await keys.use('Nominate…');
  await keys.use('Player 1', 'dialog');
  await app.see('Whom does Player 1 nominate?');
  await keys.use('Player 2', 'dialog');
  await app.waitFor('.tally');
  for (const voter of [5, 4, 3]) await keys.use(`Player ${voter}`, '[data-seat]');
  await app.see('3 for, 3 needed', '.tally');
  await keys.use('Count the hands');
  await keys.use('Execute Player 2');
  await keys.use('Good wins');
  await app.see('No Demon lives, and that decides the game.', '.square');
});

test('a personality is written and watched', async () => {
  const app = await launch();
  const { keys } = app;
  await app.press('Control+n');
  app.answerDialog(app.scratch);
  await keys.fill('Name', 'Moor\n');
  await app.waitFor('.cm-editor');
  await keys.command('New personality');
  await keys.fill('Name', 'Town crier\n');
  await app.see('Watch TownCrier play');

  await app.press('Control+End', 'ArrowUp', 'Home');
  await app.type('decision Dither on choose before BreakDeadlock { do choose_any(); }\n');
  await keys.command('Watch this personality play');
  await app.see('Town Crier', '.game .who');
  await keys.choose('Pace', 'Instant');
  await app.until(async () => (await tableState(app)).activity === 'over', 'the end of the game');

  // It may be the first night's victim, and then it never acts.
  const deeds = '[aria-label="Its actions"]';
  while (!(await app.text(deeds)).includes('Dither')) {
    const { session } = await tableState(app);
    await keys.command('Go to Rules');
    await keys.command('Watch this personality play');
    await app.until(async () => {
      const game = await tableState(app);
      return game.session !== session && game.activity === 'over';
    }, 'another game');
  }
  await keys.use('Dither', deeds);
  await app.see('personalities/town-crier.npc', '.reason');
});
