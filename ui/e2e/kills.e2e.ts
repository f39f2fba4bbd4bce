// The whole app plays, saves and exports until it is killed. `cargo xtask verify window-kills` sets KILLS.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { FileTree, LiveTable, LobbyState, TableState } from '../src/api/generated.ts';
import { launch, type StudioWindow } from './harness/index.ts';

const KILLS = Number(process.env.KILLS ?? 2);
const LONGEST_LIFE_MS = 1500;
const RULES = 'rules.w5logic';
const EXPORTS = ['dusksession', 'duskmode', 'html'];

class Designer {
  /** What the app has confirmed: the length of each game, the latest rules, and the files that it wrote. */
  readonly lengths = new Map<number, number>();
  readonly exported = new Set<string>();
  readonly counts = { moves: 0, saves: 0, exports: 0 };
  revision = 0;
  readonly #original: string;

  constructor(
    readonly app: StudioWindow,
    readonly folder: string,
  ) {
    this.#original = readFileSync(join(folder, RULES), 'utf8');
  }

  /** Long, so that a kill can fall into the writing of it. */
  rulesAt(revision: number): string {
    return this.#original + `// revision ${revision}\n`.repeat(revision && 2000);
  }

  fileOf(kind: string): string {
    return join(this.app.scratch, `latest.${kind}`);
  }

  note({ state }: LiveTable): TableState {
    if (!state) throw new Error('No game is on the table.');
    this.lengths.set(state.session, state.timeline.length);
    return state;
  }

  async deal(): Promise<void> {
    const pin = { kind: 'pin', seat: 0, character: 'Seer' };
    const { plan } = await this.app.call<LobbyState>('play.lobby', null, pin);
    const table = { ...plan.table, pace: 'instant', game_master: 'bot', voting_timeout: null };
    const brains = plan.players.map(() => ({ kind: 'random' }));
    this.note(await this.app.call('play.start', { ...plan, table, brains }));
  }

  async move(): Promise<void> {
    const game = this.note(await this.app.call('play.state'));
    if (game.activity === 'over') return this.deal();
    const prompt = game.view.prompts.find(({ awaited }) => awaited);
    if (game.activity === 'bots_playing' || prompt?.kind.kind !== 'voting') return;
    const option = prompt.choices.findLast(({ barred }) => !barred)?.value;
    const action = { kind: 'vote', voting: prompt.kind.voting, voter: 0, option };
    this.note(await this.app.call('play.command', { kind: 'act', action }));
    this.counts.moves++;
  }

  async save(): Promise<void> {
    const { mode } = await this.app.call<FileTree>('rules.tree');
    const [next, base] = [this.rulesAt(this.revision + 1), this.rulesAt(this.revision)];
    expect(await this.app.call('rules.save', mode, RULES, next, base)).toEqual({ kind: 'saved' });
    this.revision++;
    this.counts.saves++;
  }

  async export(): Promise<void> {
    const kind = EXPORTS[this.counts.exports % EXPORTS.length];
    this.app.answerDialog(this.fileOf(kind));
    const written = await (kind === 'dusksession'
      ? this.app.call('sessions.export', Math.max(...this.lengths.keys()))
      : kind === 'duskmode'
        ? this.app.call('packages.export', false)
        : this.app.call('packages.exportRulebook'));
    expect(written).toBe(this.fileOf(kind));
    this.exported.add(kind);
    this.counts.exports++;
  }

  async workUntilKilled(milliseconds: number): Promise<void> {
    let isKilled = false;
    const work = async () => {
      for (;;) for (const job of [this.move, this.save, this.export]) await job.call(this);
    };
    const kill = async () => {
      await sleep(milliseconds);
      isKilled = true;
      await this.app.kill();
    };
    await Promise.all([kill(), work().catch((error) => isKilled || Promise.reject(error))]);
  }

  async expectNothingLost(): Promise<void> {
    const rules = readFileSync(join(this.folder, RULES), 'utf8');
    // A save may be on the disk and not yet confirmed.
    if (rules === this.rulesAt(this.revision + 1)) this.revision++;
    expect(rules === this.rulesAt(this.revision), `revision ${this.revision} is whole`).toBe(true);

    const stored = await this.app.call<{ id: number; steps: number }[]>('sessions.list');
    for (const [session, length] of this.lengths)
      expect(stored.find(({ id }) => id === session)?.steps).toBeGreaterThanOrEqual(length);

    for (const kind of EXPORTS.filter((each) => this.exported.has(each) || existsSync(this.fileOf(each)))) {
      const text = readFileSync(this.fileOf(kind), 'utf8');
      if (kind === 'html') expect(text.trimEnd().endsWith('</html>')).toBe(true);
      else if (kind === 'dusksession') expect(JSON.parse(text)).toHaveProperty('branches');
      else {
        this.app.answerDialog(this.fileOf(kind));
        const card = await this.app.call('packages.inspect', await this.app.call('packages.choose'));
        expect(card).toHaveProperty('name', 'Game');
      }
    }
  }
}

test('a killed app loses nothing that it has confirmed', { timeout: KILLS * 60_000 }, async () => {
  const app = await launch();
  app.answerDialog(app.scratch);
  const { origin } = await app.call<{ origin: { path: string } }>('modes.create', 'Game');
  const designer = new Designer(app, origin.path);
  await designer.deal();
  await designer.save();
  await designer.export();
  for (let kill = 1; kill <= KILLS; kill++) {
    // The golden ratio spreads the moments evenly, and the same way in every run.
    await designer.workUntilKilled(((kill * 0.618034) % 1) * LONGEST_LIFE_MS);
    await app.restart([origin.path]);
    await app.until(() => app.call('modes.state'), 'the mode to open');
    await designer.expectNothingLost();
    designer.note(await app.call('play.resume', Math.max(...designer.lengths.keys())));
  }
  console.log(`${KILLS} kills, and nothing lost of ${JSON.stringify(designer.counts)}`);
});
