import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { LobbyState } from '../src/api/generated';
import { freePort, launch, openPhone, type Phone, type StudioWindow } from './harness';
import { screenshotsIn } from './harness/index.ts';

const MARKUP = '<img id=planted src=x>';
const EDITOR = '.editor .cm-content';

const shot = screenshotsIn('mishaps');

async function newMode(name: string) {
  const app = await launch();
  app.answerDialog(app.scratch);
  const { origin } = await app.call<{ origin: { path: string } }>('modes.create', name);
  return { app, folder: origin.path };
}

async function expectAsText(page: Phone | StudioWindow, within?: string): Promise<void> {
  await page.see(MARKUP, within);
  expect(await page.evaluate(() => document.querySelector('#planted') === null)).toBe(true);
}

test('markup in a mode or a name stays text in the window and on a phone', async () => {
  const [{ app, folder }, phone] = await Promise.all([newMode(MARKUP), openPhone(`${MARKUP}2`)]);
  const edit = (file: string, pattern: RegExp, text: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(pattern, text));
  edit('texts/en.ftl', /^(character-\w+|phase-\w+|\s+\.about) = .*$/gm, `$1 = ${MARKUP}`);
  edit('rules.w5logic', /#161b33/, 'red; position: fixed; inset: 0');
  await app.press('Control+2');
  await app.see('This theme is not a colour');
  await expectAsText(app);
  await app.click('Graph');
  await app.waitFor('.swatch');
  expect(await app.count('[style*="fixed"].swatch')).toBe(0);

  const { plan } = await app.call<LobbyState>('play.lobby', null, null);
  await app.call('play.start', {
    ...plan,
    pins: ['Seer'],
    players: plan.players.map((player, seat) => (seat === 0 ? { ...player, name: MARKUP } : player)),
  });
  await app.click('Table');
  await expectAsText(app, '.game');
  await app.click('Host');
  await app.choose('Network', 'Only this computer (127.0.0.1)');
  await app.fill('Port', String(await freePort()));
  await app.press('Tab');
  await app.click('Start hosting');
  await phone.ask(await app.text('dialog .link'));
  await expectAsText(app, '[data-visitor]');
  await app.clickOn('[data-visitor] button');
  await phone.see('Touch to see your character');
  await expectAsText(phone);
  await shot(phone, 'markup-phone');

  await app.press('Escape');
  await shot(app, 'markup-table');
  const character = { id: 'own', name: MARKUP, team: 'demon', ability: `<script>${MARKUP}` };
  const script = join(app.scratch, 'script.json');
  writeFileSync(script, JSON.stringify([{ id: '_meta', name: `Script ${MARKUP}` }, character]));
  await app.drop(script);
  await app.see(`Script ${MARKUP}`);
  await expectAsText(app);
  await shot(app, 'markup-script');
});

test('a folder that vanishes is named, and the unsaved text is saved once it is back or found', async () => {
  const { app, folder } = await newMode('Moon');
  await app.press('Control+2');
  await app.see('A small game to make your own', EDITOR);
  await app.clickOn(EDITOR);
  await app.press('Control+Home');
  await app.type('// A year of work\n');

  renameSync(folder, `${folder}-away`);
  await app.press('Control+s');
  await app.see('folder has gone');
  await app.see('A year of work', EDITOR);
  await shot(app, 'vanished');

  renameSync(`${folder}-away`, folder);
  await app.until(async () => {
    await app.press('Control+s');
    return readFileSync(join(folder, 'rules.w5logic'), 'utf8').startsWith('// A year of work');
  }, 'the save');

  await app.type('// And a day\n');
  renameSync(folder, `${folder}-moved`);
  await app.click('Cannot be read');
  await shot(app, 'unreadable');
  app.answerDialog(`${folder}-moved`);
  await app.click('Find it…');
  await app.see('Checked', 'header');
  await app.see('And a day', EDITOR);
});
