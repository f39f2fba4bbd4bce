import { expect, test } from 'vitest';
import { launch } from '../harness';
import { setUp, tableState } from './play';

test('the table waits for a player who drops out, and then an NPC stands in', async () => {
  const app = await launch();
  await setUp(app, 'Mafia', 7);
  await app.click('Game menu');
  await app.click('Table settings…');
  await app.click('Waiting text…');
  await app.fill('What everyone reads while the table waits', 'Back <b>soon</b>');
  await app.click('Use this text');
  await app.see('Back <b>soon</b>', 'dialog');
  await app.click('Done');

  await app.click('Seat');
  await app.click('Disconnect');
  await app.see('Waiting for Ada');
  await app.see('Back <b>soon</b>', '.centre');
  await app.click('Skip 10 s');
  await app.see(/0:[01]\d left/);
  await app.expectAccessible();

  await app.click('Pause');
  await app.click('Stop waiting');
  await app.see('NPC', '[data-seat="0"] .away');
  await app.click('Reconnect');
  await app.until(async () => (await tableState(app)).view.away.length === 0, 'Ada to be back');
  expect((await tableState(app)).view.log.at(-1)?.text).toBe('Ada is back and takes over from the NPC.');
});
