import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './harness';

test('the page runs no inline script, and reaches no server, folder or window command', async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const app = await launch();
  await app.evaluate((url) => {
    const refused = (window.refused = new Set());
    addEventListener('securitypolicyviolation', (event) =>
      refused.add(event.effectiveDirective.split('-')[0]),
    );
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    document.body.append(Object.assign(new Image(), { src: url }));
    fetch(url).catch(() => {});
  }, url);
  await app.until(() => app.evaluate(() => window.refused.size === 3), 'three refusals');
  expect(await app.evaluate(() => [...window.refused].sort())).toEqual(['connect', 'img', 'script']);
  expect(await app.evaluate(() => 'ran' in window)).toBe(false);

  await expect(app.call('modes.openPath', app.scratch)).rejects.toThrow('not chosen in a dialog');
  await expect(app.call('modes.open', { kind: 'folder', path: app.scratch })).rejects.toThrow('not chosen');
  const minimise = () => window.__TAURI_INTERNALS__.invoke('plugin:window|minimize').catch(String);
  expect(await app.evaluate(minimise)).toContain('not allowed');
  expect(requests).toEqual([]);
});
