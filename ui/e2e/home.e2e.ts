import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, temporaryFolder } from './harness';

const OWN = '[aria-label="Your modes"]';

test('a copy of a bundled mode is listed, reopened, missed when it moves, and found again', async () => {
  const app = await launch();
  await app.see('Werewolf', '[aria-label="Bundled modes"]');
  await app.expectAccessible();

  await app.click('More for Mafia');
  await app.click('Make my own copy…');
  await app.fill('Name', '<b>Mob</b> & Co');
  app.answerDialog(app.scratch);
  await app.click('Choose where…');
  await app.see('<b>Mob</b> & Co', 'header h1');
  await app.see('Checked', 'header');
  const folder = join(app.scratch, 'b-mob-b-co');
  expect(readFileSync(join(folder, 'mode.toml'), 'utf8')).toContain('<b>Mob</b> & Co');

  writeFileSync(join(folder, 'broken.w5logic'), 'character {');
  await app.see(/\d+ errors?/, 'header');

  await app.restart();
  await app.see('<b>Mob</b> & Co', 'header h1');
  await app.see('<b>Mob</b> & Co', OWN);

  await app.kill();
  renameSync(folder, `${folder}-moved`);
  await app.restart();
  await app.see('The last mode could not be opened again');
  await app.see('Moved, deleted or unreadable', OWN);
  app.answerDialog(`${folder}-moved`);
  await app.click('Find it…');
  await app.see('<b>Mob</b> & Co', 'header h1');
  expect((await app.call('modes.recent')).map(({ origin }) => origin.path)).toEqual([`${folder}-moved`]);
});

test('the native menu and the native dialog open a folder', async () => {
  const app = await launch({ nativeDialogs: true });
  const folder = join(app.scratch, 'lanterns');
  mkdirSync(folder);
  writeFileSync(join(folder, 'mode.toml'), 'name = "Lanterns"');

  app.native.press('alt+f', 'o');
  await app.native.operateDialog('Open a mode', folder);
  await app.see('Lanterns', 'header h1');
});

test('a damaged database is reported, left alone, and set aside only when asked', async () => {
  const dataDir = temporaryFolder();
  const wreck = 'not a database '.repeat(400);
  writeFileSync(join(dataDir, 'duskwright.db'), wreck);

  const app = await launch({ dataDir });
  await app.see('duskwright.db is damaged', '[role=alert]');
  await app.see('Werewolf');
  expect(readFileSync(join(dataDir, 'duskwright.db'), 'utf8')).toBe(wreck);

  await app.click('Set it aside…');
  expect(existsSync(join(dataDir, 'damaged-1.db'))).toBe(false);
  await app.click('Start afresh');
  await app.see('No games yet');
  expect(readFileSync(join(dataDir, 'damaged-1.db'), 'utf8')).toBe(wreck);
});
