import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { LabRunSummary, LabRunView } from '../src/api/generated.ts';
import { launch, REPOSITORY, temporaryFolder, type StudioWindow } from './harness';

const MANOR = readFileSync(join(REPOSITORY, 'crates/table/tests/modes/manor/rules.w5logic'), 'utf8');
const NOTICE = 'notify character Banished($c);';
const DIVISION = 'if 1 / (length(wolves()) - 1) > 5 {';

async function latest(app: StudioWindow): Promise<LabRunView> {
  const [run] = await app.call<LabRunSummary[]>('lab.runs');
  return app.call('lab.open', run?.id);
}

async function runToTheEnd(app: StudioWindow, name: string): Promise<void> {
  await app.click('Run', '.lab footer');
  await app.see(name, '.results[data-running=false] header');
}

test('a sweep is run, another is cancelled, and both are kept', async () => {
  const app = await launch();
  await app.call('modes.open', { kind: 'bundled', name: 'mafia' });
  await app.click('Lab', 'nav');
  await app.click('Sweep line-ups');
  await app.choose('Played by', 'Random bots, who are fastest');
  await app.choose('Games for each', '200');
  await runToTheEnd(app, 'sweep');
  await app.see('with random bots', '.verdict');
  await app.expectAccessible();

  await app.clickOn('[role=gridcell]');
  await app.press('ArrowRight', 'ArrowRight');
  await app.see('7 players with 1 ×', '.readout');
  await app.click('Play it');
  await app.waitFor('.game');
  expect((await app.call('play.state')).state.view.seats).toHaveLength(7);

  await app.click('Lab', 'nav');
  await app.click('Length');
  await app.expectAccessible();
  await app.choose('Games for each', '1,000,000');
  await app.click('Run', '.lab footer');
  await app.waitFor('.results[data-running=true] [role=gridcell]');
  await app.click('Stop', '.results');
  await app.see('stopped early', '.results header');
  const { played, planned } = await latest(app);
  expect(played).toBeGreaterThan(0);
  expect(played).toBeLessThan(planned);

  await app.restart();
  await app.click('Lab', 'nav');
  await app.see(`${played.toLocaleString('en')} of`, '.results header');
  await app.click('Actions for this run');
  await app.click('Delete');
  await app.see('Runs 1', '.lab [role=tab]');
  await app.click('Undo');
  await app.see('stopped early', '.results header');

  app.answerDialog(join(app.scratch, 'report.html'));
  await app.click('Export', '.results');
  await app.click('A report with charts (HTML)…');
  await app.see('Exported to');
  expect(readFileSync(join(app.scratch, 'report.html'), 'utf8')).toContain('Fairness by line-up');
});

test('a finding opens as a replay and at its line, and what never ran is shaded', async () => {
  const folder = join(temporaryFolder(), 'manor');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'rules.w5logic'),
    MANOR.replace(NOTICE, `${DIVISION}\n        ${NOTICE}\n    }`),
  );
  const app = await launch({ args: [folder] });
  await app.click('Lab', 'nav');
  await app.choose('Games', '200');
  await runToTheEnd(app, 'Balance');
  await app.see('The rules broke', '.verdict');
  await app.expectAccessible();

  await app.click('Watch the replay');
  await app.see('The replay stops where that happens.', '.notes');
  await app.until(async () => {
    const { paused, timeline } = (await app.call('play.state')).state;
    return paused && timeline.position > 0 && timeline.position === timeline.length;
  }, 'the replay to stop at the fault');

  await app.click('Lab', 'nav');
  await app.click('Save as a scenario');
  await app.see('Saved the scenario as tests/');
  expect(readdirSync(join(folder, 'tests'))).toHaveLength(1);

  await app.clickOn('.finding button:has(code)');
  await app.see(DIVISION, '.cm-activeLine');
  await app.see(NOTICE, '.cm-unrun');
  await app.type(' ');
  await app.until(async () => (await app.count('.cm-unrun')) === 0, 'the shading to clear');
  await app.press('Control+z');
  await app.see(NOTICE, '.cm-unrun');
});

test('a comparison of settings asks for a change, and players can drop out', async () => {
  const app = await launch();
  await app.call('modes.open', { kind: 'bundled', name: 'werewolf' });
  await app.click('Lab', 'nav');
  await app.choose('Played by', 'Random bots, who are fastest');
  await app.choose('Games', '200');
  await app.clickOn('.lab details:has(.more) > summary');
  await app.choose('A player drops out', 'At 5% of votings');
  await runToTheEnd(app, 'Balance');
  await app.see('drop-outs at 5% of votings', '.results header');

  await app.click('Compare two versions');
  await app.see('Change a setting', '.lab footer');
});
