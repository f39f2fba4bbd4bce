import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, type StudioWindow } from './harness';
import { answerPrompt, rest, setUp, tableState } from './table/play';

const LIST = '[aria-label=Sessions]';

async function chooseFor(app: StudioWindow, session: string, item: string): Promise<void> {
  await app.click('Home');
  await app.click(`More for ${session}`, LIST);
  await app.click(item);
}

test('a session is renamed, deleted, restored, replayed, and played on in another profile', async () => {
  const app = await launch();
  await setUp(app, 'Quests', 5);
  const game = await answerPrompt(app);
  const [{ name }] = await app.call('sessions.list');

  await chooseFor(app, name, 'Rename…');
  await app.fill('Name', 'Friday <i>night\n');
  await app.see('Friday <i>night', LIST);
  await app.expectAccessible();

  await chooseFor(app, 'Friday <i>night', 'Delete');
  await app.see('No games yet');
  await app.click('Deleted in the last 30 days (1)');
  await app.click('Restore Friday <i>night');

  const file = join(app.scratch, 'friday.dusksession');
  app.answerDialog(file);
  await chooseFor(app, 'Friday <i>night', 'Export…');
  await app.see(`Exported to ${file}`);

  await chooseFor(app, 'Friday <i>night', 'Replay');
  await app.waitFor('.game');
  expect((await tableState(app)).timeline.length).toBe(game.timeline.length);
  await app.kill();

  const friend = await launch({ args: [file] });
  await friend.click('Resume Friday <i>night');
  expect((await rest(friend)).view).toEqual(game.view);
  expect((await answerPrompt(friend)).timeline.length).toBeGreaterThan(game.timeline.length);
});
