// Scripts the real window: npm run drive -- '<statements that use `app`>' [arguments of the studio]
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { StudioWindow } from './window.ts';

type Script = (app: StudioWindow, require: NodeJS.Require) => Promise<void>;
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

const [script = '', ...args] = process.argv.slice(2);
const run = new AsyncFunction('app', 'require', existsSync(script) ? readFileSync(script, 'utf8') : script);
const app = await StudioWindow.open({ args, dataDir: process.env.DUSKWRIGHT_DATA_DIR });
try {
  await run(app, createRequire(import.meta.url));
} catch (error) {
  console.error(error, `\n${await app.evidence('drive')}`);
  process.exitCode = 1;
} finally {
  await app.close();
}
