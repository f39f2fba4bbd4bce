// Plays and studies an automated script, starting from the script in the Scripts workspace.
import type { StudioWindow } from '../harness/index.ts';
import { answerPrompt, rest } from './play.ts';

interface Company {
  players?: number;
  bots?: 'Random bot' | 'Any NPC';
}

/** The set-up is in sight. */
export async function seat(app: StudioWindow, { players = 7, bots = 'Any NPC' }: Company): Promise<void> {
  await app.fill('Seats, clockwise', `${players}\n`);
  await app.choose('The NPCs', bots);
}

export async function playSolo(
  app: StudioWindow,
  company: Company & { character?: string } = {},
): Promise<void> {
  await app.click('Play', '[data-workspace=scripts]');
  await app.click('Play solo…');
  await seat(app, company);
  if (company.character) await app.choose('I play', company.character);
  await app.click('Deal', 'footer');
  await app.waitFor('.game');
  await app.choose('Pace', 'Instant');
  await rest(app);
}

/** Answers the person's prompts until the condition holds or the game is over. */
export async function playOn(app: StudioWindow, isDone: () => Promise<unknown>): Promise<void> {
  let game = await rest(app);
  while (game.activity !== 'over' && !(await isDone())) game = await answerPrompt(app, 'first');
}

/** Gives the verdict. */
export async function compareWithout(app: StudioWindow, character: string): Promise<string> {
  await app.click('Open in the Lab');
  await app.click('With and without a character');
  await app.choose('Character', character);
  await app.choose('Played by', 'Random bots, who are fastest');
  await app.choose('Games', '200');
  await app.click('Run', '[data-workspace=lab]');
  await app.see('400 games by random bots');
  await app.waitFor('.verdict [aria-busy=false]');
  return app.text('.verdict');
}
