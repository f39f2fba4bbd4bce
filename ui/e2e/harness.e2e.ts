import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './harness';

test('a click reaches its control once, and no other, when the page shifts under the pointer', async () => {
  const app = await launch();
  for (const moment of ['pointerover', 'pointerdown']) {
    await app.evaluate((shiftAt) => {
      document.body.innerHTML =
        '<div><button hidden>Other</button><button>Wanted</button></div><output></output>';
      const [other, wanted] = document.querySelectorAll('button');
      for (const button of [other, wanted]) button.style.cssText = 'width: 200px; height: 50px';
      wanted.addEventListener(shiftAt, () => (other.hidden = false), { once: true });
      document.body.onclick = ({ target }) =>
        document.querySelector('output')?.append((target as Element).textContent);
    }, moment);
    await app.click('Wanted');
    expect(await app.texts('button')).toEqual(['Other', 'Wanted']);
    expect(await app.texts('output')).toEqual(['Wanted']);
  }
});

test('a still page can be photographed again and again', async () => {
  const app = await launch();
  const files = ['first.png', 'second.png', 'third.png'].map((name) => join(app.scratch, name));
  for (const file of files) await app.screenshot(file);
  for (const file of files) expect(readFileSync(file).toString('latin1', 1, 4)).toBe('PNG');
});
