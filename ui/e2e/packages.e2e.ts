import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, type StudioWindow } from './harness';
import { playToTheEnd, setUp, tableState } from './table/play';

async function createMode(app: StudioWindow, name: string): Promise<void> {
  await app.click('New mode');
  await app.fill('Name', name);
  app.answerDialog(app.scratch);
  await app.click('Choose where…');
  await app.see(name, 'header h1');
}

async function exportMode(app: StudioWindow, file: string, button = 'Export…'): Promise<void> {
  await app.click('More for this mode');
  await app.click('Export as a package…');
  app.answerDialog(file);
  await app.click(button);
  await app.see(`Exported to ${file}`);
}

test('a new mode gains a character by the form, is played, exported, and imported into an empty profile', async () => {
  const app = await launch();
  await createMode(app, 'Moor');
  await app.click('Add a character');
  await app.fill('Name', 'Night Nurse');
  await app.choose('Team', 'Village');
  await app.choose('When', 'Each night');
  await app.choose('Effect 1', 'Protect');
  await app.click('Add and try it');
  await app.waitFor('.game');
  await app.call('play.command', {
    kind: 'set_settings',
    settings: { ...(await tableState(app)).settings, pace: 'instant' },
  });
  const played = await playToTheEnd(app);
  expect(played.view.ending).not.toBeNull();
  expect(played.view.seats[0].character.name).toBe('Night Nurse');

  const file = join(app.scratch, 'moor.duskmode');
  await app.press('Control+e');
  await app.see(/\d+ tests pass/, 'dialog');
  await app.click('Cancel');
  await exportMode(app, file);
  await app.kill();

  const friend = await launch();
  await friend.see('No games yet');
  friend.answerDialog(file);
  await friend.click('Import');
  await friend.see('4 characters', 'dialog');
  friend.answerDialog(friend.scratch);
  await friend.click('Unpack to a folder…');
  await friend.see(/\d+ tests pass/, 'header');
  const rules = (folder: string) => readFileSync(join(folder, 'moor/characters/night-nurse.w5logic'), 'utf8');
  expect(rules(friend.scratch)).toBe(rules(app.scratch));

  await friend.click('Home');
  await setUp(friend, 'Moor', 6);
  expect((await playToTheEnd(friend)).mode_name).toBe('Moor');
});

test('an export waits for errors to be mended, and asks before it passes a failing test', async () => {
  const app = await launch();
  await createMode(app, 'Moor');
  const [rules, file] = [join(app.scratch, 'moor/extra.w5logic'), join(app.scratch, 'moor.duskmode')];
  writeFileSync(rules, '\ncharacter Hound : Nothing {}');
  await app.press('Control+e');
  await app.see('extra.w5logic:2', 'dialog');
  expect(await app.texts('dialog button:disabled')).toEqual(['Export…']);
  await app.expectAccessible();
  await app.click('Cancel');

  writeFileSync(rules, '');
  mkdirSync(join(app.scratch, 'moor/tests'), { recursive: true });
  const scenario = {
    seats: ['Wolf', 'Seer', 'Villager', 'Villager', 'Villager'],
    steps: [{ expect: { phase: 'Day' } }],
  };
  writeFileSync(join(app.scratch, 'moor/tests/wrong.json'), JSON.stringify(scenario));
  await app.see('1 test fails', 'header');
  await exportMode(app, file, 'Export anyway…');
  expect(existsSync(file)).toBe(true);

  app.answerDialog(join(app.scratch, 'book'));
  await app.click('More for this mode');
  await app.click('Export the rulebook…');
  await app.see('book.html');
  expect(readFileSync(join(app.scratch, 'book.html'), 'utf8')).toContain('Seer');
});

test('a package that is dropped or opened with the app overwrites nothing unasked', async () => {
  const app = await launch();
  await createMode(app, 'Moor');
  const [file, notes] = [join(app.scratch, 'Zoë’s moor #1.duskmode'), join(app.scratch, 'moor/notes.txt')];
  await exportMode(app, file);
  writeFileSync(notes, 'precious');

  await app.drop(file);
  app.answerDialog(app.scratch);
  await app.click('Unpack to a folder…');
  await app.see('is already there');
  await app.expectAccessible();
  await app.click('Keep both');
  await app.see('moor-2');
  expect(readFileSync(notes, 'utf8')).toBe('precious');

  // What a double-click does.
  await app.restart([file]);
  app.answerDialog(app.scratch);
  await app.click('Unpack to a folder…');
  await app.click('Replace');
  await app.see('What was there is now in');
  expect(existsSync(notes)).toBe(false);
  expect(readFileSync(join(app.scratch, 'moor (replaced)/notes.txt'), 'utf8')).toBe('precious');

  app.answerDialog(file);
  await app.press('Control+Shift+o');
  await app.click('Play it now');
  await app.waitFor('.game');
  await app.see('Read-only', 'header');

  writeFileSync(file, readFileSync(file).subarray(0, 500));
  const before = readdirSync(app.scratch);
  app.answerDialog(file);
  await app.press('Control+Shift+o');
  await app.see('moor #1.duskmode', '.toast.error');
  expect(readdirSync(app.scratch)).toEqual(before);
});
