// Plays at the Table as a person would: by reading the prompt and clicking.
import type { LiveTable, TableState } from '../../src/api/generated.ts';
import type { StudioWindow } from '../harness/index.ts';

export async function tableState(app: StudioWindow): Promise<TableState> {
  return app.until(async () => (await app.call<LiveTable>('play.state')).state, 'a game on the table');
}

/** Waits until the bots have nothing left to do, and the window shows it. */
export async function rest(app: StudioWindow): Promise<TableState> {
  return app.until(async () => {
    const game = await tableState(app);
    if (game.activity === 'bots_playing' && !game.paused) return null;
    const shown = `.game[data-activity=${game.activity}][data-position="${game.timeline.position}"]`;
    return (await app.count(`${shown}:not(:has([aria-busy=true]))`)) > 0 ? game : null;
  }, 'the table to come to rest');
}

/** Fills in the set-up form, which is in sight, for a game without pauses. */
export async function fillSetUp(app: StudioWindow, players: number, seed: number): Promise<void> {
  await app.fill('Seed', String(seed));
  await app.fill('Players', `${players}\n`);
  await app.see(`${players} players`, '.setup footer');
  await app.click('Instant');
}

export async function start(app: StudioWindow): Promise<TableState> {
  await app.click('Start game');
  await app.waitFor('.game');
  return rest(app);
}

/** From Home to a running game of a bundled mode, in the first seat. */
export async function setUp(app: StudioWindow, mode: string, players: number, seed = 1): Promise<TableState> {
  await app.click(`Set up ${mode}`);
  await fillSetUp(app, players, seed);
  return start(app);
}

/** Which of the open choices is taken. */
export type Taste = 'first' | 'last';

/** Makes one move, and waits for the bots. */
export async function answerPrompt(app: StudioWindow, taste: Taste = 'last'): Promise<TableState> {
  const before = await rest(app);
  const free = 'li [aria-disabled=false][aria-pressed=false]';
  const open = '.prompt.awaited li:has([aria-disabled=false][aria-pressed=false])';
  const prompt = before.view.prompts.find(({ awaited }) => awaited);
  if (!prompt) throw new Error(`Nothing can be answered: ${before.activity}, ${JSON.stringify(before.note)}`);
  if (prompt.choices.length === 0 && !prompt.picks) {
    await app.fill('Your answer', 'Good evening\n');
  } else {
    const ready = '.prompt.awaited:has([aria-pressed=true]) footer .primary:enabled';
    do {
      const choices = await app.count(open);
      if (choices === 0) break;
      await app.clickOn(taste === 'first' ? `${open} .choice` : `${open}:not(:has(~ ${free})) .choice`);
      if (prompt.picks) await rest(app);
    } while (prompt.picks && (await app.count(ready)) === 0);
    if (prompt.picks) await app.click('Confirm');
  }
  await app.until(async () => (await tableState(app)).timeline.length > before.timeline.length, 'the move');
  return rest(app);
}

/** `look` is called before each move. */
export async function playToTheEnd(
  app: StudioWindow,
  look: (game: TableState) => Promise<unknown> = () => Promise.resolve(),
  taste: Taste = 'last',
): Promise<TableState> {
  let game = await rest(app);
  while (game.activity !== 'over') {
    await look(game);
    game = await answerPrompt(app, taste);
  }
  return game;
}
