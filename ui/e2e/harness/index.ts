import { onTestFinished } from 'vitest';
import { StudioWindow, type LaunchOptions } from './window.ts';

export { REPOSITORY } from './desktop.ts';
export type { StudioWindow };

/** Opens the real window on a display and a profile of its own, until the test ends. */
export async function launch(options: LaunchOptions = {}): Promise<StudioWindow> {
  const app = await StudioWindow.open(options);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await app.evidence(task.name));
    await app.close();
  });
  return app;
}
