import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, type StudioWindow } from './harness';
import { compareWithout, playOn, playSolo } from './table/clocktower';

const WRITTEN = '[aria-label="The rules that it writes"]';
const CODE = '[aria-label="The ability’s rules"]';
const MINE = '[aria-label="My character"]';
const PREVIEW = '[aria-label=Preview]';

async function newCharacter(name: string): Promise<StudioWindow> {
  const app = await launch();
  await app.click('Scripts');
  await app.click('Trouble Brewing');
  await app.click('New character');
  await app.fill('Name', name);
  await app.click('Rules', 'dialog[open]');
  return app;
}

async function save(app: StudioWindow): Promise<void> {
  await app.click('Save the character');
  await app.until(async () => (await app.count('dialog[open]')) === 0);
}

test('a designer builds a Townsfolk, plays it solo, weighs it in the Lab and exports it', async () => {
  const app = await newCharacter('Lamplighter');
  await app.click('Build the ability');
  await app.choose('How many', '2');
  await app.choose('Effect 1', 'Learn how many of');
  await app.see('learn_how_many($me, $chosen, team Evil)', WRITTEN);
  await app.see('Each night, choose 2 other players: you learn how many of them are evil.', PREVIEW);
  await app.expectAccessible();
  await save(app);
  await app.waitFor('[aria-label="Read the rules of Lamplighter"]');
  const isInSight = () =>
    document.querySelector('[aria-label="Edit Lamplighter"]').getBoundingClientRect().bottom < innerHeight;
  await app.until(() => app.evaluate(isInSight), 'the new character to be in sight');

  await app.click('Edit Lamplighter');
  await app.click('Rules', 'dialog[open]');
  await app.see('Learn how many of', '[aria-label="Part 1"]');
  await app.click('Cancel');

  await playSolo(app, { character: 'Lamplighter', players: 7, bots: 'Any NPC' });
  const learned = /You learn that .* evil/;
  await playOn(app, async () => learned.test(await app.text(MINE)));
  await app.see(learned, MINE);
  // A whole game can take many days.
  await playOn(app, async () => (await app.text('.game')).includes('Day 2'));

  await app.click('Scripts');
  expect(await compareWithout(app, 'Lamplighter')).toContain('Lamplighter');

  await app.click('Scripts');
  await app.click('Export');
  await app.click('Official format');
  await app.see('Lamplighter: left out', '[aria-label=Cuts]');
  await app.see('its rules', '[aria-label=Cuts]');
  await app.click('Complete JSON');
  const file = join(app.scratch, 'lit.json');
  app.answerDialog(file);
  await app.click('Save as…');
  await app.see(`Saved ${file}`);
  const entries = JSON.parse(readFileSync(file, 'utf8'));
  expect(entries.at(-1).automation.ability.parts[0].effects[0].deed).toEqual({
    kind: 'learnCount',
    team: 'Evil',
  });
  expect(entries[0].otherNight.join(' ')).toContain('undertaker lamplighter');
});

test('a copy is edited as code, and its error shows at the character until it is mended', async () => {
  const app = await newCharacter('Abbot');
  await app.choose('Start from', 'Monk');
  await app.click('Copy it');
  await app.see('they are safe from the Demon tonight', PREVIEW);
  await app.click('Edit as code');
  await app.see('The rules have no errors');
  await app.clickOn(CODE);
  await app.press('Control+End');
  await app.type('const Hours = matins();');
  await app.see('matins', '[role=alert]');
  await app.expectAccessible();
  await save(app);
  await app.see(/Line \d+ of its rules: .*matins/);

  await app.click('Edit Abbot');
  await app.click('Rules', 'dialog[open]');
  await app.see('matins()', CODE);
  await app.click('Back to the form');
  await app.click('Discard the code');
  await app.see('card AbbotSafe', WRITTEN);
  await save(app);
  expect(await app.text('body')).not.toContain('matins');
});
