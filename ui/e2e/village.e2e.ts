import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { VillageState } from '../src/api/generated.ts';
import { launch, type StudioWindow } from './harness';

const run = (app: StudioWindow) => app.call<VillageState>('village.state');
const objects = async (app: StudioWindow) => (await run(app)).frame.objects.length / 5;

test('the village runs, explains a decision, pauses at one, rewinds and resumes', async () => {
  const app = await launch();
  await app.click('Visit the village');
  await app.until(async () => (await run(app))?.frame.tick > 10, 'the world to run');
  await app.click('Pause the world');
  await app.click('Inspect Ada');
  await app.see('does not hold', '.decisions');
  await app.expectAccessible();

  await app.click('Pause at Eat');
  await app.click('Pause when anyone decides this');
  await app.click('16×');
  await app.click('Run the world');
  await app.see('decided on Eat.');
  await app.see('Eat', '.decisions .matched');
  const { tick } = (await run(app)).frame;

  await app.click('Rewind to the start');
  await app.waitFor('[data-tick="0"]');
  await app.restart();
  await app.clickOn('button:has(.live)');
  await app.waitFor(`[data-tick="${tick}"]`);
  await app.click('Populations');
  await app.waitFor('figure polyline');
  await app.expectAccessible();
});

test('a template is tried on an empty map, and changed while it runs', async () => {
  const app = await launch();
  await app.click('New world');
  await app.answerDialog(app.scratch);
  await app.click('Choose where…');
  await app.see('Click the map to place');
  await app.click('Pause the world');
  await app.clickOn('.map canvas');
  await app.until(async () => (await objects(app)) === 1, 'a goat');
  await app.click('Done');
  await app.click('Inspect');
  await app.click('Inspect Goat');
  await app.fill('hunger', '9\n');
  await app.click('One tick on');
  await app.see('@seen is empty', '.decisions');

  const file = join(app.scratch, 'my-world', 'goat.npc');
  writeFileSync(file, readFileSync(file, 'utf8').replace('decision Roam {', 'decision Bleat {'));
  await app.see('Bleat', '.decisions');
  expect((await run(app)).inspection?.needs[0]?.values.at(-1)).toBeGreaterThanOrEqual(9);

  await app.click('Bleat');
  await app.see('decision Bleat', '.cm-activeLine');
  await app.waitFor('.rules-pane .map canvas');
});

test('a game among bots is watched on the map', async () => {
  const app = await launch();
  await app.call('modes.open', { kind: 'bundled', name: 'mafia' });
  await app.click('Village', 'nav');
  await app.click('Watch NPCs play Mafia');
  await app.see('Night 1', '.notices');
  await app.click('16×');
  await app.see('Day 2', '.notices');
  const { seats } = (await app.call('play.state')).state.view;
  const names = (await run(app)).frame.names.map(([, name]) => name);
  expect(names.length).toBeLessThan(seats.length);
  expect(seats.map((seat: { name: string }) => seat.name)).toEqual(expect.arrayContaining(names));
});
