import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { LobbyState } from '../src/api/generated';
import { freePort, launch, openPhone, type Phone, REPOSITORY, type StudioWindow } from './harness';
import { screenshotsIn } from './harness/index.ts';

const shot = screenshotsIn('hosting');

async function host(app: StudioWindow): Promise<string> {
  const port = await freePort();
  await app.click('Host');
  await app.choose('Network', 'Only this computer (127.0.0.1)');
  await app.fill('Port', String(port));
  await app.press('Tab');
  await expect(fetch(`http://127.0.0.1:${port}/`)).rejects.toThrow();
  await shot(app, 'start');
  await app.click('Start hosting');
  return app.text('dialog .link');
}

async function gather(app: StudioWindow, link: string, players: Phone[], guest?: Phone): Promise<void> {
  await Promise.all([...players.map((phone) => phone.ask(link)), guest?.ask(link, 'Just watch')]);
  await app.until(async () => (await app.count('[data-visitor]')) === players.length + (guest ? 1 : 0));
  await shot(app, 'door');
  await app.expectAccessible();
  await app.click('Admit all');
  for (const phone of players) await phone.see('Touch to see your character');
}

/** Makes one tap on the prompt that waits for this phone, if there is one. */
async function tap(phone: Phone): Promise<void> {
  const target = await phone.evaluate(() => {
    const prompt = document.querySelector('.prompt.awaited[aria-busy=false]');
    const free = [...(prompt?.querySelectorAll('.choice[aria-disabled=false][aria-pressed=false]') ?? [])];
    const talk = [...document.querySelectorAll('button')].find((it) =>
      it.innerText.includes('Let them vote'),
    );
    return prompt?.querySelector('footer .primary:enabled') ?? free.at(-1) ?? talk ?? null;
  });
  // The table may have moved on since.
  if (target) await phone.session.click(target as never).catch(() => {});
}

async function playUntil(phones: Phone[], done: () => Promise<unknown>, what: string): Promise<void> {
  const round = async () => (await done()) || (await Promise.all(phones.map(tap)), false);
  await phones[0].until(round, what, 200_000);
}

async function logOf(phone: Phone): Promise<string[]> {
  await phone.click('Log');
  await phone.waitFor('[role=log] li');
  const entries = await phone.texts('[role=log] li');
  await phone.click('Town');
  return entries;
}

test('Werewolf on phones survives two drop-outs and a killed host', { timeout: 600_000 }, async () => {
  const [app, ada, bram, cleo, guest] = await Promise.all([
    launch(),
    ...(['Ada', 'Bram', 'Cleo', 'Gus'].map(openPhone) as [
      Promise<Phone>,
      Promise<Phone>,
      Promise<Phone>,
      Promise<Phone>,
    ]),
  ]);
  const players = [ada, bram, cleo];
  await app.click('Play Werewolf');
  await app.waitFor('.game');
  const { plan } = await app.call<LobbyState>('play.lobby', null, { kind: 'players', count: 7 });
  await app.call('play.start', {
    ...plan,
    seed: '5',
    lineup: ['Seer', 'Werewolf', ...Array(5).fill('Villager')],
    pins: ['Seer', 'Werewolf', 'Villager'],
    players: plan.players.map((player, seat) => ({ ...player, bot: seat > 2 })),
    table: { ...plan.table, pace: 'instant' },
  });
  const link = await host(app);
  await gather(app, link, players, guest);
  await ada.see('The host has paused the game');
  await app.click('Let the game run');

  await ada.waitFor('.prompt.awaited');
  expect(await bram.text('body')).not.toContain('Werewolf');
  await bram.click('Touch to see your character');
  await bram.see('Werewolf', '[aria-label="My character"]');
  await shot(bram, 'character');
  await shot(ada, 'prompt');
  await ada.expectUsable();
  await guest.see('You are watching as a guest');

  const prompt = await ada.text('.prompt h3');
  await ada.leave();
  await cleo.see('Waiting for Ada');
  await cleo.waitFor('[role=timer]');
  await shot(cleo, 'waiting');
  await ada.session.visit(link);
  await ada.see(prompt, '.prompt.awaited');
  expect(await logOf(cleo)).toContain('The game goes on.');

  await bram.leave();
  await cleo.see('Waiting for Bram');
  await app.click('Stop waiting');
  await playUntil(
    [ada],
    () => cleo.texts('.phone').then(([text]) => text.includes('Day 1')),
    'the first day',
  );
  await bram.session.visit(link);
  await bram.see('Day 1');
  const missed = await logOf(bram);
  expect(missed).toContain('An NPC plays for Bram.');
  expect(missed).toContain('Bram is back and takes over from the NPC.');

  await bram.click('Log');
  await bram.fill('Chat', '<b>not me</b>\n');
  await ada.click('Log');
  await ada.see('Bram: <b>not me</b>');
  await ada.click('Town');
  await shot(bram, 'log');
  await bram.expectUsable();
  await bram.click('Notes');
  await bram.choose('Your guess for Ada', 'Seer');
  await bram.fill('Your note on Ada', 'looked at me');
  await shot(bram, 'notes');
  await bram.expectUsable();
  await bram.click('Rules');
  await bram.see('Endings');
  await shot(bram, 'rules');
  await bram.click('Town');
  await bram.waitFor('.prompt.awaited');
  await shot(bram, 'day');
  await shot(app, 'window');

  const [before, pending] = [await logOf(bram), await bram.text('.prompt h3')];
  await app.restart();
  await bram.see('Looking for the host');
  await app.click('Resume');
  await app.waitFor('.game');
  await app.click('Host');
  await app.click('Start hosting');
  expect(await app.text('dialog .link')).toBe(link);
  for (const phone of players) await phone.see('The host has paused the game');
  expect(await bram.count('[role=timer]')).toBe(0);
  await bram.session.visit(link);
  expect((await logOf(bram)).slice(0, before.length)).toEqual(before);
  await bram.click('Notes');
  expect(await bram.evaluate(() => document.querySelector('input')?.value)).toBe('looked at me');
  await bram.click('Town');
  await app.click('Let the game run');
  await bram.see(pending, '.prompt.awaited');

  await playUntil(players, () => cleo.count('.ending'), 'the end of the game');
  await cleo.see('Werewolf', '[aria-label=Seats]');
  await guest.see(await cleo.text('.ending h3'));
  await shot(cleo, 'ending');
});

test('a Clocktower night and vote on phones', { timeout: 600_000 }, async () => {
  const [app, ann, ben] = await Promise.all([launch(), openPhone('Ann'), openPhone('Ben')]);
  await app.restart([join(REPOSITORY, 'roles/scripts/trouble-brewing.json')]);
  await app.click('Run');
  await app.see('Random bag');
  const cast = { Ann: 'FortuneTeller', Ben: 'Poisoner', Cy: 'Imp', Dee: 'Chef', Eli: 'Monk' };
  const seats = Object.entries(cast).map(([name, role]) => ({ name, role }));
  await app.call('grimoire.start', { seats, chosen: [], fixed: {}, settings: {} });
  await app.click('Cancel the set-up');
  await gather(app, await host(app), [ann, ben]);
  await app.click('Done');

  await ann.click('Touch to see your character');
  await ann.see('Unknown', '[aria-label="My character"]');
  await app.click('Sync Characters');
  await ann.see('Fortune Teller', '[aria-label="My character"]');
  await ann.click('Touch to hide');
  await app.click('Begin the first night');
  await ben.see('The town sleeps');

  await app.clickOn('[data-step="Fortune Teller"] .head button');
  await app.clickOn('[data-waker="Ann"] button');
  await ann.click('Ben', '.prompt');
  await ann.waitFor('.choice[aria-pressed=true]');
  await ann.click('Cy', '.prompt');
  await ann.waitFor('.prompt footer .primary:enabled');
  await shot(ann, 'night');
  await ann.expectUsable();
  expect(await ben.count('[aria-label="You are awake"]')).toBe(0);
  await ann.click('Confirm');
  await ann.see('The storyteller has your answer');
  await app.see('Ann chooses Ben and Cy');
  await shot(app, 'grimoire');

  await app.click('Wake the town');
  await app.click('Wake the town', 'dialog');
  await ann.see('Day 1');
  await app.call('grimoire.act', { kind: 'switch', switch: 'NominationsOpen', on: true }, []);
  await ann.click('Nominate…');
  await ann.click('Cy', '.prompt');
  await app.see('Ann nominates Cy');
  await ann.click('Raise my hand');
  await ben.click('Raise my hand');
  await app.clickOn('[data-seat="Dee"] button');
  await ben.see('3 hands up');
  await ben.click('Lower my hand');
  await app.see('2 for, 3 needed');
  await ben.click('Raise my hand');
  await app.see('3 for, 3 needed');
  await shot(ben, 'vote');
  await ben.expectUsable();
  for (const next of ['Eli', 'you', 'Ben']) {
    await app.click('Count the next seat');
    await ann.see(`The count is at ${next}`);
  }
  await ann.see('You were counted with your hand up');
  await app.click('Count the hands');
  await ben.see('about to die');
  await ben.click('Script');
  await ben.see('Washerwoman');
  await shot(ben, 'script');
  await ben.click('Town');

  expect(await ben.text('[aria-label=Seats]')).not.toContain('Imp');
  await app.click('More for the game');
  await app.click('Good wins');
  await ben.see('Imp', '[aria-label=Seats]');
  await shot(ben, 'reveal');
});
