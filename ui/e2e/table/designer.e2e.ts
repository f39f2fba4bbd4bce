import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, REPOSITORY, type StudioWindow } from '../harness';
import { answerPrompt, fillSetUp, playToTheEnd, rest, start } from './play';

/** Opens a copy of one of the table's test modes at its set-up form, and gives the file of its rules. */
async function openCopy(app: StudioWindow, mode: string): Promise<string> {
  const folder = join(app.scratch, mode);
  cpSync(join(REPOSITORY, 'crates/table/tests/modes', mode), folder, { recursive: true });
  app.answerDialog(folder);
  await app.call('modes.open_folder');
  await app.click('Table');
  return join(folder, 'rules.w5logic');
}

async function startAsWolf(): Promise<{ app: StudioWindow; rules: string }> {
  const app = await launch();
  const rules = await openCopy(app, 'manor');
  await fillSetUp(app, 9, 6);
  await app.choose('The bots', 'Random bot');
  await app.choose('Character of seat 1', 'Wolf');
  await start(app);
  return { app, rules };
}

/** As many editors save: to another file, which is then renamed over the old one. */
function edit(file: string, old: string, replacement: string): void {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(old);
  writeFileSync(`${file}~`, text.replace(old, replacement));
  renameSync(`${file}~`, file);
}

test('a rule edited from outside changes the running game, and a broken one lets it go on', async () => {
  const { app, rules } = await startAsWolf();
  const night = await answerPrompt(app);
  await app.see('Banished', '.log');
  expect(await app.count('.seat .out')).toBe(1);

  edit(rules, 'if !Mercy', 'if Mercy');
  await app.see('The same actions now play out differently');
  expect(await app.count('.seat .out')).toBe(0);
  expect((await rest(app)).timeline.position).toBe(night.timeline.position);

  edit(rules, 'spawn voting Trial;', 'spawn voting Trail;');
  await app.see('the last good ones run on', '.notes');
  await app.see('Trail', '.notes');
  await app.expectAccessible();
  expect((await playToTheEnd(app)).view.ending?.title).toBe('Pack');
});

test('a designer forces a bot, asks why, rewinds, branches and saves a test', async () => {
  const { app, rules } = await startAsWolf();
  await answerPrompt(app);

  await app.choose('View as', 'A guest');
  await app.until(async () => (await app.count('.seat .role')) === 0);
  await app.click('Back to my view');
  await app.click('Inspect');
  await app.see('can give away who is who');
  expect(await app.count('.inspected')).toBe(0);
  await app.click('Show secrets');
  await app.see('Hunt', '.inspected');

  await app.click('Game menu');
  await app.click('Save as test…');
  await app.fill('What does this game show?', 'The first day\n');
  await app.see('tests/the-first-day.json');
  expect(readFileSync(join(rules, '../tests/the-first-day.json'), 'utf8')).toContain('"Banished"');

  await app.click('Log');
  await app.clickOn('.entry.notice .why');
  await app.see('voting Trial, func choice', '.explanation');
  await app.clickOn('[aria-label="Position in the game"]');
  await app.press('Home');
  await app.waitFor('.game[data-position="0"]');
  await app.click('Seat');
  await app.choose('Seat', 'Bram');
  await app.choose('Force its next choice', 'Bram');
  await app.click('Play from here');
  await app.waitFor('.game[data-activity=waiting_for_person]');
  const branch = await rest(app);
  expect(branch.timeline.branches).toHaveLength(2);
  expect(branch.view.log.map(({ text }) => text)).toContain('Bram votes for Bram.');

  await answerPrompt(app);
  await app.click('Log');
  await app.clickOn('.entry.result .why');
  await app.clickOn('.explanation .trace button');
  await app.waitFor('[data-workspace=rules] .cm-editor');
});

test('every kind of prompt is answered in the window', async () => {
  const app = await launch();
  await openCopy(app, 'fair');
  await fillSetUp(app, 5, 1);
  await app.choose('Character of seat 1', 'Host');
  await start(app);
  expect(await app.count('[aria-label="My character"] .card')).toBe(2);
  await app.fill('Your answer', '<b>Roll up</b>\n');
  for (const choice of ['3', 'Prize', 'Bram', 'Edda', 'Confirm', 'Visitor', 'Yes']) {
    await rest(app);
    await app.click(choice, '.prompt');
  }
  await app.see('Opened (guess: Visitor; motto: <b>Roll up</b>; pair: Bram and Edda; sure: Yes)', '.log');
  await app.click('Toast…');
  await app.clickOn('[data-seat="2"] .choosable');
  await app.see('Cheer 4/5');
  await playToTheEnd(app);
  await app.see('Won by Ada');
});

test('a game master starts and counts votings by hand, overrides and ends the game', async () => {
  const app = await launch();
  await openCopy(app, 'manor');
  await fillSetUp(app, 9, 6);
  await app.click('Game master');
  await app.click('Votings start by themselves');
  await app.click('Votings finish when all have voted');
  await start(app);
  expect((await app.texts('.seat .role')).filter((role) => role === 'Wolf')).toHaveLength(2);
  await app.click('Start the voting');
  await app.click('Count the votes');
  await app.see('Night 1', '.centre');

  await app.clickOn('[data-seat="0"] button');
  await app.choose('Character', 'Twin');
  await app.see('Twin', '[data-seat="0"]');
  await app.choose('Add a label', 'Marked');
  await app.click('Add Marked');
  await app.see('Marked (depth: 0)', '.page');
  await app.expectAccessible();

  await app.click('Game master', '.centre');
  await app.click('End the game…');
  await app.click('Ada (Twin)');
  await app.click('End the game');
  await app.see('Won by Ada');
});
