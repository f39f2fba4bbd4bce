// Times the way from saving a rule file to the real window having drawn the new table, 100 actions
// into a 12-seat Werewolf game: npx tsx e2e/table/save-to-table.ts
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LobbyState, TableCommand } from '../../src/api/generated.ts';
import { REPOSITORY } from '../harness/desktop.ts';
import { StudioWindow } from '../harness/window.ts';
import { rest } from './play.ts';

const [ACTIONS, SAVES, TARGET_MS] = [100, 30, 150];
// Named on the command line, because a release build has no dialog that a test could answer.
const mode = mkdtempSync(join(tmpdir(), 'werewolf-'));
cpSync(join(REPOSITORY, 'modes/werewolf'), mode, { recursive: true });
const app = await StudioWindow.open({ args: [mode] });
const send = (command: TableCommand): Promise<unknown> => app.call('play.command', command);

/** Bots play the first seed whose game is long enough, which is then cut to length. */
async function playTheOpening(): Promise<void> {
  const { plan } = await app.call<LobbyState>('play.lobby', null, { kind: 'players', count: 12 });
  const players = plan.players.map((player) => ({ ...player, bot: true }));
  for (let seed = 1, length = 0; length <= ACTIONS + 20; seed++) {
    await app.call('play.start', { ...plan, players, seed: `${seed}`, table: { pace: 'instant' } });
    length = (await rest(app)).timeline.length;
  }
  await send({ kind: 'set_settings', settings: { ...plan.table, pace: 'slow' } });
  await send({ kind: 'seek', position: ACTIONS });
  await send({ kind: 'branch' });
  await send({ kind: 'set_paused', paused: true });
}

/** Each save adds another notice to the start of the game, so each needs a new branch. */
async function timeSave(file: string, save: number): Promise<number> {
  await app.evaluate((text) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.log')?.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (document.body.dataset.drawn = `${Date.now()}`)));
    });
    delete document.body.dataset.drawn;
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  }, `Save no. ${save}.`);
  const saved = Date.now();
  writeFileSync(file, `extend mode Werewolf { func create { notify "Save no. ${save}."; } }`);
  await sleep(1000);
  return Number(await app.until(() => app.evaluate(() => document.body.dataset.drawn))) - saved;
}

try {
  await app.until(() => app.call('modes.state'));
  await app.click('Table');
  await playTheOpening();
  const times: number[] = [];
  for (let save = 0; save < SAVES; save++) times.push(await timeSave(join(mode, 'edited.w5logic'), save));
  const { position } = (await rest(app)).timeline;
  const [median = NaN, slowest = NaN] = [times.sort((a, b) => a - b)[SAVES / 2], times.at(-1)];
  console.log(
    `${SAVES} saves at action ${position}: median ${median} ms, slowest ${slowest} ms; target ${TARGET_MS} ms`,
  );
  if (slowest > TARGET_MS || position < ACTIONS) process.exitCode = 1;
} finally {
  await app.close();
  rmSync(mode, { recursive: true });
}
