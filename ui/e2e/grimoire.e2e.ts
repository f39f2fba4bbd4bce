import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, REPOSITORY, type StudioWindow } from './harness';

const SOURCE = join(REPOSITORY, '../shared/sources/grimoire.txt');
const SEATS = {
  Ada: 'Lamplighter',
  Bram: 'Empath',
  Cleo: 'Monk',
  Dario: 'Chef',
  Edda: 'Soldier',
  Finn: 'Mayor',
  Greta: 'Virgin',
  Hugo: 'Lunatic',
  Ines: 'Saint',
  Jonas: 'Poisoner',
  Kira: 'Spy',
  Leif: 'Night Heron',
};

/** The Lunatic as the source document defines it, or the catalogue's where that document is absent. */
function lunatic(): unknown {
  if (existsSync(SOURCE))
    return JSON.parse(/^\{$.*^\}$/ms.exec(readFileSync(SOURCE, 'utf8').replaceAll('\r', ''))?.[0] ?? '');
  console.warn(`${SOURCE} is absent, so the catalogue's Lunatic plays`);
  return 'lunatic';
}

const script = () => [
  { id: '_meta', name: 'The Drowned Bell' },
  {
    id: 'lamplighter',
    name: 'Lamplighter',
    team: 'townsfolk',
    ability: 'Each night, you learn how many lamps burn.',
    firstNight: 30,
    otherNight: 30,
    nightActions: [{ name: 'Count the lamps', info: 'Lamps burning: <>' }],
  },
  ...['empath', 'monk', 'chef', 'soldier', 'mayor', 'virgin', 'slayer', 'librarian', 'saint', 'butler'],
  lunatic(),
  ...['poisoner', 'spy', 'baron', 'imp'],
  {
    id: 'night_heron',
    name: 'Night Heron',
    team: 'demon',
    ability: 'Each night but the first, choose a living player: they die.',
    otherNight: 20,
    reminders: ['Speared'],
    nightActions: [{ name: 'Spear a player', players: 1, playerRestrictions: ['alive', 'others'] }],
  },
];

const seat = (name: string) => `[data-seat="${name}"] button`;
const mark = (name: string, title: string) => `[data-seat="${name}"] li[title="${title}"]`;
const step = (name: string) => `[data-step="${name}"] .head button`;

/** Seats and switches outside the dialog have the same names as its choices. */
async function answer(app: StudioWindow, ...choices: string[]): Promise<void> {
  for (const choice of choices) await app.click(choice, 'dialog');
}

/** Ends a player's card, which must lead to the cover and not to the grimoire. */
async function handBack(app: StudioWindow): Promise<void> {
  await app.click('Done');
  await app.see('Hand the screen back', '.player-card');
  await app.click('Open the grimoire');
}

async function vote(app: StudioWindow, voters: string[], standing: string): Promise<void> {
  for (const voter of voters) await app.clickOn(seat(voter));
  await app.see(standing, '.tally');
  await app.click('Count the hands');
}

async function nominate(app: StudioWindow, nominator: string, nominee: string): Promise<void> {
  await app.click('Nominate…');
  await answer(app, nominator);
  await app.see(`Whom does ${nominator} nominate?`);
  await app.click(nominee);
  // The line to read aloud comes first, and until the square has the vote, a click on a seat only selects it.
  await app.see(`${nominator} nominates ${nominee}`, '.square');
}

async function moveOn(app: StudioWindow, button: string, title: string, confirms = false): Promise<void> {
  await app.click(button);
  if (confirms) await app.click(button, 'dialog');
  await app.see(title, '.grimoire header');
}

test('a homebrew script is run from set-up to the reveal', { timeout: 600_000 }, async () => {
  const app = await launch();
  const file = join(app.scratch, 'bell.json');
  writeFileSync(file, JSON.stringify(script()));
  await app.restart([file]);
  await app.click('Run');

  await app.fill('Seats, clockwise', '12');
  await app.press('Tab');
  for (const [index, [name, role]] of Object.entries(SEATS).entries()) {
    await app.fill(`Name in seat ${index + 1}`, name);
    await app.choose(`Token of seat ${index + 1}`, role);
  }
  await app.see('7 of 7', '[data-team=Townsfolk]');
  await app.see('Lunatic: the player must not see this token');
  await app.expectAccessible();
  await app.click('Deal');

  await app.see('12 not sent');
  await app.clickEach('Choose the bluffs…', 'Continue', 'Sync Characters');
  await answer(app, 'Night Heron');
  await app.click('Show Hugo their token');
  await app.see('You are the Night Heron', '.player-card');
  expect(await app.text('.player-card')).not.toContain('Lunatic');
  await handBack(app);

  await moveOn(app, 'Begin the first night', 'Night 1');
  await app.clickOn(step('Demon info'));
  await app.click('Your Minions, and characters not in play', '[data-waker=Leif]');
  await app.click('Continue');
  await app.see('Which characters is Leif shown?');
  await app.click('Continue');
  await app.waitFor('.player-card .role');
  expect(await app.texts('.player-card .name')).toEqual(['Jonas', 'Kira']);
  await handBack(app);
  await app.clickOn(step('Lunatic'));
  await app.click(existsSync(SOURCE) ? 'Learn Lunatic Player' : 'Learn who the Lunatic is');
  await answer(app, 'Hugo', 'Continue');
  await app.see('For Leif', '.player-card');
  expect(await app.texts('.player-card .name')).toEqual(['Hugo']);
  await handBack(app);
  await app.clickOn(step('Lamplighter'));
  await app.click('Count the lamps');
  await answer(app, '2');
  await app.see('Lamps burning: 2', '.player-card');
  await handBack(app);
  await app.expectAccessible();

  await moveOn(app, 'Wake the town', 'Day 1', true);
  await nominate(app, 'Ada', 'Kira');
  await vote(app, ['Ada', 'Bram', 'Cleo', 'Dario', 'Edda', 'Finn'], '6 for, 6 needed');
  await app.waitFor(mark('Kira', 'About to die'));
  await nominate(app, 'Kira', 'Ada');
  await vote(app, ['Greta', 'Hugo', 'Ines', 'Jonas', 'Kira', 'Leif'], '6 for, 7 needed');
  await app.see('Nobody is about to die.');

  await moveOn(app, 'End the day', 'Night 2');
  await app.clickOn(step('Night Heron'));
  await app.click('Spear a player', '[data-waker=Leif]');
  await answer(app, 'Dario', 'Choose');
  await handBack(app);
  await app.see('Leif chooses Dario.');
  for (const button of ['Place Speared', 'Kill…']) {
    await app.click(button);
    await answer(app, 'Dario');
  }
  await app.waitFor(mark('Dario', 'Died tonight'));

  await moveOn(app, 'Wake the town', 'Day 2', true);
  await app.clickEach('More for the game', 'Seat a traveller…');
  await app.fill('Name', 'Mira');
  await app.choose('Character', 'Gunslinger');
  await app.clickEach('Seat them', 'Sync Characters');
  await answer(app, 'Evil');
  // The line pushes the buttons below it down.
  await app.see('Mira is a traveller', '[aria-label="Read aloud"]');
  await nominate(app, 'Bram', 'Jonas');
  await app.waitFor(mark('Dario', 'Has a ghost vote'));
  for (const voter of ['Ada', 'Bram', 'Cleo', 'Dario', 'Edda', 'Finn']) await app.clickOn(seat(voter));
  await app.see('6 for, 6 needed', '.tally');
  await app.expectAccessible();
  await app.choose('Speed of the count', '0.5 s a seat');
  await app.click('Go round');
  await app.click('Execute Jonas');
  await app.waitFor(mark('Jonas', 'Has a ghost vote'));
  expect(await app.count(mark('Dario', 'Has a ghost vote'))).toBe(0);

  await app.click('Call for an exile…');
  await answer(app, 'Mira');
  await app.see('Who calls for the exile of Mira?');
  await app.click('Ada');
  await app.see('Exile Mira?', '.square');
  await vote(app, ['Ada', 'Bram', 'Cleo', 'Dario', 'Edda', 'Finn', 'Jonas'], '7 for, 7 needed');
  await app.see('10 of 13 alive');
  await app.waitFor(mark('Jonas', 'Has a ghost vote'));

  await app.clickOn(seat('Ada'));
  await app.click('Kill');
  await app.see('9 of 13 alive');
  await app.click('Undo');
  await app.see('10 of 13 alive');

  await app.press('F8');
  await app.see('Hand the screen back', '.player-card');

  await app.restart();
  await app.click('Resume The Drowned Bell for 12');
  await app.see('Hand the screen back to the storyteller', '.player-card');
  await app.click('Open the grimoire');
  await app.see('10 of 13 alive');
  await app.see('Speared', '[data-seat=Dario]');

  const seenByGuests = async () => {
    await app.call('play.command', { kind: 'view_as', viewer: { kind: 'guest' } });
    const live = await app.call<{ state: { view: { claimable: unknown } } }>('play.state');
    await app.call('play.command', { kind: 'view_as', viewer: { kind: 'game_master' } });
    // What may be claimed is the whole script, in play or not.
    const { claimable, ...view } = live.state.view;
    expect(JSON.stringify(claimable)).toContain('Slayer');
    return JSON.stringify(view);
  };
  expect(await seenByGuests()).not.toMatch(/Lunatic|Heron|Speared/);
  await app.clickEach('More for the game', 'Reveal the grimoire…', 'Reveal', 'Log');
  await app.see('Hugo is the Lunatic (Good).');
  expect(await seenByGuests()).toContain('Leif is the Night Heron (Evil).');
  await app.clickEach('More for the game', 'Evil wins');
  await app.see('The storyteller names the winners.', '.square');

  await app.click('New game with these seats');
  await app.waitFor('[data-team=Townsfolk]');
  expect(
    await app.evaluate(() =>
      [...document.querySelectorAll<HTMLInputElement>('.seat input')].map((it) => it.value),
    ),
  ).toEqual([...Object.keys(SEATS), 'Mira']);
});
