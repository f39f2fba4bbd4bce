import { expect, test } from 'vitest';
import { launch } from './harness';

test('the palette switches the theme, which outlives a crash', async () => {
  const app = await launch();
  const theme = () => app.evaluate(() => document.documentElement.dataset.theme);
  expect(await theme()).toBe('dark');

  await app.press('Control+k');
  await app.fill('Command', 'Light');
  await app.expectAccessible();
  await app.press('Enter');
  await app.until(async () => (await app.call('preferences.all')).theme === '"light"');

  await app.restart();
  expect(await theme()).toBe('light');
  await app.click('About Duskwright');
  await app.see('Garados007');
  await app.see('trademark of Steven Medway');
  await app.expectAccessible();
});

test('the palette finds a mode, and a key of the native menu starts one game of it', async () => {
  const app = await launch();
  await app.press('Control+k');
  await app.fill('Command', 'open maf');
  await app.click('Open “Mafia”');
  await app.see('Mafia', 'header h1');

  app.native.press('F5');
  await app.waitFor('.game');
  await app.click('Home');
  await app.see('In progress');
  expect(await app.call('sessions.list')).toHaveLength(1);
});

test('the window comes back at the size at which it was quit', async () => {
  const app = await launch();
  await app.resize(1180, 760);
  app.native.press('ctrl+q');
  await app.until(() => !app.native.isShown(), 'the studio to quit');

  await app.restart();
  expect(await app.evaluate(() => innerWidth)).toBe(1180);
});
