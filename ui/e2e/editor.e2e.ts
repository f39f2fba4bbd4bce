import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, type StudioWindow } from './harness';

const EDITOR = '.editor .cm-content';

/** The Rules workspace on a new mode. */
async function newMode() {
  const app = await launch();
  app.answerDialog(app.scratch);
  await app.call('modes.create', 'Moon');
  await app.press('Control+2');
  await app.see('A small game to make your own', EDITOR);
  const folder = join(app.scratch, 'moon');
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  return { app, folder, read };
}

async function newFile(app: StudioWindow, name: string) {
  await app.click('New file');
  await app.type(`${name}\n`);
  await app.see(`${name}.w5logic`, '[aria-label="Open files"] .active');
  await app.waitFor('.editor .cm-focused');
}

async function typeAtStart(app: StudioWindow, text: string) {
  await app.clickOn(EDITOR);
  await app.press('Control+Home');
  await app.type(text);
}

test('typing is completed, checked, mended, formatted and tested on save', async () => {
  const { app, read } = await newMode();
  await newFile(app, 'mercy');
  await app.type('extend voting Hunt{func choice{if let $c=$cha');
  await app.see('maybe character', '.cm-tooltip-autocomplete');
  await app.until(async () => {
    await app.clickOn('.cm-tooltip-autocomplete [aria-selected]');
    return (await app.text(EDITOR)).includes('$character');
  });
  await app.type('{protcet($c);');
  await app.see('Did you mean protect?', '[aria-label=Problems]');
  await app.waitFor('.cm-lintRange-error');
  await app.expectAccessible();
  await app.click('Change to protect');
  await app.see('No problems');

  await app.press('Shift+Alt+F');
  await app.see('$c = $character', EDITOR);
  await app.press('Control+s');
  await app.click('Tests');
  await app.see('1 failed');
  await app.see('Expected', '[aria-label=Tests]');
  expect(read('mercy.w5logic')).toBe(
    'extend voting Hunt { func choice { if let $c = $character { protect($c); } } }\n',
  );

  await app.click('Actions for mercy.w5logic');
  await app.clickOn('[role=menuitem]:last-child');
  await app.waitFor('[aria-label=Tests] [aria-label=passed]');
  expect(existsSync(join(app.scratch, '.share/Trash/files/mercy.w5logic'))).toBe(true);
  await app.click('Undo');
  await app.see('1 failed');
});

test('the graph, search, definitions and renaming lead through the files', async () => {
  const { app, read } = await newMode();
  await app.click('Graph');
  await app.expectAccessible();
  await app.clickOn('[title="voting Trial"]');
  await app.see('voting Trial {', '.editor .cm-activeLine');

  await app.click('Editor actions');
  await app.click('Explain the word at the cursor');
  await app.see('voting Trial', '.cm-help');

  await app.press('Shift+F12');
  await app.see('texts/en.ftl', '[aria-label="Uses of Trial"]');
  await app.press('F2');
  await app.fill('New name', 'Court');
  await app.press('Enter');
  await app.see('Renamed Trial to Court in 3 files');
  expect(read('texts/en.ftl')).toContain('voting-Court = Trial');
  expect(read('rules.w5logic')).toContain('spawn voting Court;');

  await app.press('Control+Shift+F');
  await app.fill('Search in all files', 'RESOLVE_night');
  await app.clickOn('[aria-label="Search results"] button');
  await app.see('func start { resolve_night(); }', '.editor .cm-activeLine');
  await app.press('F12');
  await app.see('func resolve_night()', '.editor .cm-activeLine');
  await app.see('A library’s file');
});

test('unsaved text outlives a crash, and neither it nor an outside change is lost', async () => {
  const { app, folder, read } = await newMode();
  const file = join(folder, 'rules.w5logic');
  writeFileSync(file, `// outside 1\n${read('rules.w5logic')}`);
  await app.see('// outside 1', EDITOR);

  await typeAtStart(app, '// mine\n');
  const { mode } = await app.call('rules.tree');
  await app.until(async () => (await app.call('rules.drafts', mode))[0]?.text.startsWith('// mine\n'));
  await app.kill();
  appendFileSync(file, '// outside 2\n');
  await app.restart([folder]);
  await app.press('Control+2');
  await app.see('// mine', EDITOR);
  await app.see('changed outside the editor');

  await app.press('Control+s');
  await app.see('was not saved');
  expect(read('rules.w5logic')).toContain('// outside 2');
  await app.click('Compare');
  await app.see('// outside 2', '.cm-deletedChunk');
  await app.click('Keep my version');
  await app.until(() => read('rules.w5logic').startsWith('// mine\n// outside 1'));
  await app.until(async () => (await app.call('rules.drafts', mode)).length === 0);

  await typeAtStart(app, '// second thoughts\n');
  writeFileSync(file, `// outside 3\n${read('rules.w5logic')}`);
  await app.click('Use the version on disk');
  await app.see('// outside 3', EDITOR);
  expect(await app.text(EDITOR)).not.toContain('second thoughts');
});

test('a character of two parts is built, and reopens with its mark', async () => {
  const { app, read } = await newMode();
  await app.click('Add a character');
  await app.fill('Name', 'Stalker');
  await app.choose('Effect 1', 'Mark');
  await app.fill('The mark is called', 'Prey');
  await app.press('Tab');
  await app.press('Enter');
  await app.see('you learn their character', '[aria-label="Part 2"]');
  expect(
    await app.evaluate(() => document.querySelector('option:disabled[value=poison]')?.textContent),
  ).toContain('block the player instead');
  await app.expectAccessible();
  await app.click('Add to the mode');
  await app.see('extend character Stalker', EDITOR);
  expect(read('mode.toml')).toContain('"building"');
  expect(read('texts/en.ftl')).toContain('card-StalkerMark = Prey');
  await app.click('Open in the form');
  await app.see('they are marked “Prey”', '[aria-label="Part 1"]');
});

test('a character reopens in the form until its rules are edited by hand', async () => {
  const { app, read } = await newMode();
  await app.click('Add a character');
  await app.fill('Name', 'Seer');
  await app.see('already have a character Seer');
  await app.fill('Name', 'Night Nurse');
  await app.see('protect($picked)');
  await app.expectAccessible();
  await app.click('Add to the mode');
  await app.see('character NightNurse : Role', EDITOR);

  await app.click('Line-ups');
  await app.click('Deal Night Nurse in every game');
  await app.fill('Wolf at 5 players', '9');
  await app.see('5 players need 5 characters, not 11');
  await app.expectAccessible();
  await app.fill('Wolf at 5 players', '3');
  await app.click('Save the line-ups');
  await app.see('Saved the line-ups');
  expect(read('mode.toml')).toContain('6 = { Wolf = 1, Seer = 1, Villager = 3, NightNurse = 1 }');

  await app.click('Open in the form');
  await app.choose('Effect 1', 'Kill');
  await app.click('Save the character');
  await app.see('Changed Night Nurse');
  await app.see('attack($picked', EDITOR);
  expect(read('texts/en.ftl')).toContain('They die at dawn');
  await app.click('Tests');
  await app.see('Night Nurse attacks a player');
  expect(await app.count('[aria-label=Tests] [aria-label=passed]')).toBe(2);

  await app.clickOn(EDITOR);
  await app.press('Control+End');
  await app.type('option Rest;');
  await app.click('Missing texts');
  await app.click('Add all');
  await app.until(() => read('texts/en.ftl').includes('option-Rest = Rest'));
  expect(await app.count('[aria-label="Change Night Nurse in the form"]')).toBe(0);
});
