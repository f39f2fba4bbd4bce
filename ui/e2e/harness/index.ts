import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { REPOSITORY } from './desktop.ts';
import { Phone } from './phone.ts';
import { StudioWindow, type LaunchOptions } from './window.ts';

export { freePort } from './desktop.ts';
export { REPOSITORY };
export type { Phone, StudioWindow };

/** Compositing on an emulated graphics card, and optimising scripts that run for seconds, cost a third of a test. */
const FRUGAL_WEBKIT = { WEBKIT_DISABLE_DMABUF_RENDERER: '1', JSC_useDFGJIT: '0' };

/** Opens the real window on a display and a profile of its own, until the test ends. */
export async function launch(options: LaunchOptions = {}): Promise<StudioWindow> {
  const app = await StudioWindow.open({ ...options, env: { ...FRUGAL_WEBKIT, ...options.env } });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await app.evidence(task.name));
    await app.close();
  });
  return app;
}

/** A player's browser, until the test ends. */
export async function openPhone(name: string): Promise<Phone> {
  const phone = await Phone.open(name);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail')
      await phone.screenshot(join(REPOSITORY, `target/e2e/phone-${name}.png`)).catch(console.error);
    await phone.close();
  });
  return phone;
}

/** For files that must be there before a window opens; removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'duskwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Gives a function that leaves screenshots in a folder of `target/e2e`, for a person to look at. */
export function screenshotsIn(folder: string): (page: Phone | StudioWindow, name: string) => Promise<void> {
  return (page, name) => page.screenshot(join(REPOSITORY, `target/e2e/${folder}/${name}.png`));
}
