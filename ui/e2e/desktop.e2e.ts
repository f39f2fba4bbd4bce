import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, REPOSITORY, temporaryFolder } from './harness';

const shot = (name: string) => join(REPOSITORY, `target/e2e/desktop/${name}.png`);

test('a second copy hands its files to the running app, and another data folder is another app', async () => {
  const [app, other] = await Promise.all([launch(), launch()]);
  expect(await app.startAgain(['quests'], join(REPOSITORY, 'modes'))).toBe(0);
  await app.see('Quests', 'header h1');
  expect(await other.call('modes.state')).toBeNull();

  expect(await other.startAgain(['Wölfe & Co.duskmode'], other.scratch)).toBe(0);
  await other.see(`There is no file or folder ${join(other.scratch, 'Wölfe & Co.duskmode')}`);
  expect(await app.startAgain([])).toBe(0);
  expect(app.native.xdotool('search', '--onlyvisible', '--name', 'Duskwright$').split('\n')).toHaveLength(1);
});

test('the Help menu leads to the log and to the licences', async () => {
  const programs = temporaryFolder();
  const shown = join(programs, 'shown');
  writeFileSync(join(programs, 'xdg-open'), `#!/bin/sh\nprintf %s "$1" > "${shown}"\n`, { mode: 0o755 });
  const app = await launch({ env: { PATH: `${programs}:${process.env.PATH}` } });
  const log = join(app.dataDir, 'logs/duskwright.log');
  await expect(app.call('play.command', { kind: 'undo' })).rejects.toThrow();
  await app.evaluate(() => void dispatchEvent(new ErrorEvent('error', { error: new TypeError('no lamp') })));
  await app.until(() => readFileSync(log, 'utf8').includes('ERROR Interface: TypeError: no lamp'));
  await app.click('Dismiss');

  app.native.press('alt+h', 'r');
  await app.see(log, 'dialog');
  expect(await app.evaluate(() => document.querySelector('textarea')?.value)).toContain(
    'WARN  play.command: ',
  );
  await app.expectAccessible();
  await app.screenshot(shot('report'));
  await app.click('Show the log’s folder');
  expect(await app.until(() => readFileSync(shown, 'utf8'))).toBe(join(app.dataDir, 'logs'));
  await app.press('Escape');

  await app.click('About Duskwright');
  await app.screenshot(shot('about'));
  await app.click('Licences');
  await app.waitFor('dialog summary');
  await app.screenshot(shot('licences'));
  for (const [name, words] of [
    ['game-icons', 'Delapouite'],
    ['fraunces', 'SIL OPEN FONT LICENSE'],
    ['@codemirror/view', 'Marijn Haverbeke'],
    ['rusqlite_migration', 'Apache'],
    ['clap_builder', 'Permission is hereby granted'],
  ]) {
    await app.fill('Find a name or a licence', name);
    await app.clickOn('dialog summary');
    await app.see(words, 'dialog details');
  }
  await app.expectAccessible();
  await app.screenshot(shot('licence'));
});

test('a data folder that cannot be made is explained in the window', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'file'), '');
  mkdirSync(join(folder, 'tmp'));
  const dataDir = join(folder, 'file/data');
  const app = await launch({ dataDir, env: { TMPDIR: join(folder, 'tmp') } });
  await app.see(dataDir);
});
