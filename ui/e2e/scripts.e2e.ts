import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launch, REPOSITORY, type StudioWindow } from './harness';

const SAMPLES = join(REPOSITORY, '../shared/clocktower');
const PICTURE = join(REPOSITORY, 'icons/128x128.png');
const LIBRARY = '[aria-label="Character library"]';

async function openScripts(): Promise<StudioWindow> {
  const app = await launch();
  await app.click('Scripts');
  await app.see('Sects');
  return app;
}

async function expectNames(app: StudioWindow, list: string, names: string[]): Promise<void> {
  await expect.poll(() => app.texts(`ol[aria-label="${list}"] strong`), { timeout: 20_000 }).toEqual(names);
}

async function drag(app: StudioWindow, list: string, name: string, onto: string): Promise<void> {
  const centre = (label: string) =>
    app.evaluate((css) => {
      const { x, y, width, height } = document.querySelector(css)?.getBoundingClientRect() ?? new DOMRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, `ol[aria-label="${list}"] [aria-label="Move ${label}"]`);
  const [from, to] = [await centre(name), await centre(onto)];
  const actions = [
    { type: 'pointerMove', ...from },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerMove', x: to.x, y: to.y - 8 },
    { type: 'pointerUp', button: 0 },
  ];
  await app.session.perform({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
}

async function saved(app: StudioWindow, name: string, button: string): Promise<string> {
  const file = join(app.scratch, name);
  app.answerDialog(file);
  await app.click(button);
  await app.see(`Saved ${file}`);
  return readFileSync(file, 'utf8');
}

test('a designer builds a script with homebrew, loses nothing in a crash, and exports it', async () => {
  const app = await openScripts();
  await app.expectAccessible();
  await app.click('New script');
  await app.fill('Name', 'Owl <Light>\n');
  await app.see('No characters yet');
  await app.fill('Search the library', 'monk\nspy\nimp\nogre\n');
  await app.fill('Search the library', 'chef');
  await app.click('Chef', LIBRARY);
  await expectNames(app, 'Townsfolk', ['Monk', 'Chef']);

  await app.click('New character');
  await app.fill('Name', 'Old Owl');
  await app.choose('Team', 'Minion');
  await app.fill('Ability', 'Sees in the dark.');
  await app.fill('Edition', 'Birds');
  await app.expectAccessible();
  await app.click('Night and reminders');
  await app.choose('Other nights', 'After Monk');
  await app.click('Add a reminder');
  await app.type('Seen');
  await app.click('Night actions');
  await app.click('Add an action');
  await app.fill('Name of the action', 'Watch');
  await app.click('Increase Players to pick');
  await app.click('Alive');
  await app.see('The player picks 1 player.');
  await app.expectAccessible();
  await app.click('Set-up and specials');
  await app.click('Add a set-up change');
  await app.click('Add a special feature');
  await app.choose('Feature', 'Votes are secret');
  await app.click('Save the character');

  await app.click('Other nights');
  await expectNames(app, 'Other nights', ['Dusk', 'Monk', 'Old Owl', 'Imp', 'Spy', 'Dawn']);
  await drag(app, 'Other nights', 'Spy', 'Monk');
  await expectNames(app, 'Other nights', ['Dusk', 'Spy', 'Monk', 'Old Owl', 'Imp', 'Dawn']);
  await app.clickOn('ol[aria-label="Other nights"] [aria-label="Move Imp"]');
  await app.press('ArrowUp', 'ArrowUp');
  await expectNames(app, 'Other nights', ['Dusk', 'Spy', 'Imp', 'Monk', 'Old Owl', 'Dawn']);
  await app.press('Control+z');
  await expectNames(app, 'Other nights', ['Dusk', 'Spy', 'Monk', 'Imp', 'Old Owl', 'Dawn']);

  await app.click('Jinxes');
  await app.see('Spy', 'article');
  await app.click('Add a jinx');
  await app.choose('Between', 'Old Owl');
  await app.choose('And', 'Monk');
  await app.fill('The rule', 'No owl sees a monk.');
  await app.click('Save the jinx');
  await app.see('No owl sees a monk.', 'article');
  await app.expectAccessible();

  await app.restart();
  await app.click('Scripts');
  await app.choose('Edition', 'Birds');
  await app.see('1 character;', LIBRARY);
  await app.click('Remarks');
  await app.see('too few Townsfolk');
  await app.click('Versions');
  await app.see('Sees in the dark.', '[aria-label=Changes]');
  await app.expectAccessible();
  await app.press('Escape');

  await app.click('Export');
  const [meta, ...entries] = JSON.parse(await saved(app, 'owl.json', 'Save as…'));
  expect(meta).toMatchObject({
    name: 'Owl <Light>',
    otherNight: ['dusk', 'spy', 'monk', 'imp', 'oldowl', 'dawn'],
  });
  expect(entries.at(-1)).toMatchObject({
    team: 'minion',
    reminders: ['Seen'],
    setup: true,
    special: [{ type: 'vote', name: 'hidden' }],
    nightActions: [{ name: 'Watch', players: 1, playerRestrictions: ['alive'] }],
    jinxes: [{ id: 'monk', reason: 'No owl sees a monk.' }],
  });
  await app.click('Export');
  await app.click('Official format');
  await app.see('"nightActions"', '[aria-label=Cuts]');
  expect(await saved(app, 'strict.json', 'Save as…')).not.toContain('nightActions');
  await app.click('Print');
  await app.click('Reminder tokens');
  const page = await saved(app, 'owl.html', 'Save to print…');
  expect(page).toContain('Owl &lt;Light&gt;');
  expect(page).toContain('>Seen</textPath>');
});

test('an import reports its repairs, offers links, and asks before it uses the web', async () => {
  const asked: string[] = [];
  const server = createServer((request, reply) => {
    asked.push(request.url ?? '');
    if (request.url === '/chef.png') reply.end(readFileSync(PICTURE));
    else reply.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const app = await launch();
  const file = join(app.scratch, 'veillée.json');
  copyFileSync(PICTURE, join(app.scratch, 'owl.png'));
  writeFileSync(
    file,
    `["imp", "ogre", "nightwatchmen",
      {"id": "fr_FR_chef", "name": "Cuisinier", "team": "townsfolk", "ability": "Paires.", "image": "${site}/chef.png"},
      {"id": "fr_FR_spy", "name": "Espion", "team": "minion", "ability": "Voit tout.", "icon": "${site}/gone.png"},
      {"id": "owl", "name": "Owl", "team": "outsider", "ability": "Hoots.", "image": "owl.png"},
      {"id": "hawk", "name": "Hawk <of> prey", "team": "traveler", "ability": "Dives."},
    ]`,
  );
  // A file on the command line arrives as a dropped one does.
  await app.restart([file]);
  await app.see('veillée', 'h2');
  await app.see('Line 5: Removed a trailing comma.');
  await app.see('Hawk <of> prey');
  await app.waitFor('ol[aria-label=Outsiders] img');
  await app.expectAccessible();

  await app.click('Use Nightwatchman');
  await expectNames(app, 'Townsfolk', ['Nightwatchman', 'Cuisinier']);
  await app.click('Review links');
  await app.see('Its id contains the official one.');
  await app.expectAccessible();
  await app.click('Save the links');
  await app.click('Jinxes');
  await app.see('Espion', 'article');

  await app.click('Load images');
  await app.see('127.0.0.1', '[aria-label=Sites]');
  expect(asked).toEqual([]);
  await app.click('Load 2 images');
  await app.see('The site no longer has it.');
  await app.restart();
  await app.click('Scripts');
  await app.waitFor('ol[aria-label=Townsfolk] img');
  expect(await app.count('ol[aria-label=Minions] img')).toBe(0);
  expect(asked.sort()).toEqual(['/chef.png', '/gone.png']);

  await app.click('All scripts');
  await app.click('Paste');
  await app.fill('The script’s JSON', '["imp');
  await app.click('Import');
  await app.see('line 1, column 2', 'dialog');
  await app.fill('The script’s JSON', '["imp"]');
  await app.click('Import');
  await app.see('Pasted script', 'h2');

  const roles = join(app.scratch, 'roles.json');
  writeFileSync(roles, JSON.stringify([{ id: 'imp', team: 'demon', ability: 'In their words.' }]));
  app.answerDialog(roles);
  await app.click('More for the script');
  await app.click('Official wording…');
  await app.click('Load a file');
  await app.see('In their words.', 'ol[aria-label=Demons]');
});

test('a base script is copied, reworded, compared, filed as an edition and passed on by the clipboard', async () => {
  const app = await openScripts();
  await app.click('Open Trouble Brewing');
  await app.click('Edit Soldier');
  await app.fill('Ability', 'Cannot be harmed by anything.');
  await app.click('Look');
  app.answerDialog(PICTURE);
  await app.click('Choose a file for: Image');
  await app.waitFor('dialog img');
  await app.press('Escape');
  await app.see('Discard your changes');
  await app.click('Cancel');
  await app.click('Save the character');
  await app.see('Trouble Brewing (copy)', 'h2');

  await app.click('More for the script');
  await app.click('Add its characters to my library…');
  await app.fill('Edition', 'Army\n');
  await app.click('Versions');
  await app.see(/^anything$/, 'ins');
  await app.click('Go back to that version');
  await expect.poll(() => app.count('ol[aria-label=Townsfolk] img'), { timeout: 20_000 }).toBe(0);

  await app.choose('Edition', 'Army');
  await app.click('More for the edition');
  await app.click('Start a script from it…');
  await app.click('Create');
  await expectNames(app, 'Townsfolk', ['Soldier']);
  await app.click('Export');
  await app.click('Copy the JSON');
  await app.see('on the clipboard');
  await app.press('Escape');
  await app.click('More for the script');
  await app.click('Delete the script');
  await app.see('Deleted scripts (1)');
  await app.press('Control+v');
  await app.see('Cannot be harmed by anything.', 'ol[aria-label=Townsfolk]');
  await app.waitFor('ol[aria-label=Townsfolk] img');
});

test.skipIf(!existsSync(SAMPLES))('every real script opens with all its characters', async () => {
  const expected: Record<string, { name: string | null; teams: Record<string, number>; unknown: string[] }> =
    JSON.parse(readFileSync(join(SAMPLES, 'scripts-expected.json'), 'utf8'));
  const headings = [
    'Townsfolk',
    'Outsiders',
    'Minions',
    'Demons',
    'Travellers',
    'Fabled',
    'Loric',
    'Not found',
  ];
  const app = await openScripts();
  const shown = () =>
    app.evaluate(
      (lists) => ({
        title: document.querySelector('[data-workspace=scripts] header h2')?.textContent,
        counts: lists.map((list) => document.querySelectorAll(`ol[aria-label="${list}"] > li`).length),
        errors: document.querySelectorAll('.toast.error').length,
      }),
      headings,
    );
  for (const [file, { name, teams, unknown }] of Object.entries(expected)) {
    const path = join(SAMPLES, 'scripts', file);
    app.answerDialog(path);
    await app.press('Control+Shift+o');
    const text = readFileSync(path, 'utf8').trim();
    if (text.startsWith('{') && !/"(characters|roles)"\s*:/.test(text)) {
      await app.see('is now in your library');
      continue;
    }
    await expect.poll(shown, { message: file, timeout: 60_000 }).toEqual({
      title: name ?? file.replace('.json', ''),
      counts: [...Object.values(teams), unknown.length],
      errors: 0,
    });
  }
});
