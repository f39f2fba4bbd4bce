// Starts an app as a desktop would, and watches it from outside: no driver, and nothing asked of the app.
import { execFileSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { ProcessGroup } from '../harness/desktop.ts';
import { until } from '../harness/until.ts';

export interface Launch {
  milliseconds: number;
  megabytes: number;
}

/** A picture that stays this long is the finished one, and the app is idle. */
const STILL_MS = 3000;
const LONGEST_START_MS = 60_000;
/** On a workspace in the studio's rail, and on the empty app's one control. */
const CLICK = ['mousemove', '70', '200', 'click', '1'];

/** A virtual display whose pixels lie in a file. */
export class Screen {
  readonly #pixels: Buffer;
  readonly #file: number;

  private constructor(
    private readonly server: ProcessGroup,
    readonly name: string,
    path: string,
  ) {
    this.#pixels = Buffer.alloc(statSync(path).size);
    this.#file = openSync(path, 'r');
  }

  static async start(folder: string): Promise<Screen> {
    const options = '-displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset -nocursor -fbdir'.split(' ');
    const server = new ProcessGroup('Xvfb', [...options, folder]);
    const number = await server.ready(() => /^\d+$/m.exec(server.output)?.[0]);
    return new Screen(server, `:${number}`, join(folder, 'Xvfb_screen0'));
  }

  fingerprint(): number {
    readSync(this.#file, this.#pixels, 0, this.#pixels.length, 0);
    return crc32(this.#pixels);
  }

  /** Waits until the picture has changed from `before` and come to rest. Gives the time of its last change. */
  async rest(before: number, stillMs: number): Promise<number> {
    const began = performance.now();
    let [last, changed] = [before, Infinity];
    while (last === before || performance.now() - changed < stillMs) {
      if (performance.now() - began > LONGEST_START_MS) throw new Error('No picture came to rest.');
      await sleep(15);
      const now = this.fingerprint();
      if (now !== last) [last, changed] = [now, performance.now()];
    }
    return changed;
  }

  async stop(): Promise<void> {
    closeSync(this.#file);
    await this.server.stop('SIGTERM');
  }
}

/** The proportional set size of a process and all below it, so that what they share counts once. */
function kilobytes(process: string): number {
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${process}/smaps_rollup`, 'utf8'))?.[1]);
  return childrenOf(process).reduce((sum, child) => sum + kilobytes(child), own);
}

function childrenOf(parent: string): string[] {
  return readdirSync('/proc').filter((process) => {
    try {
      return readFileSync(`/proc/${process}/status`, 'utf8').includes(`\nPPid:\t${parent}\n`);
    } catch {
      // It is no process, or has just ended.
      return false;
    }
  });
}

export async function measureLaunch(program: string, home: string, screen: Screen): Promise<Launch> {
  mkdirSync(home, { recursive: true });
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: screen.name,
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const [blank, started] = [screen.fingerprint(), performance.now()];
  const app = new ProcessGroup(program, [], env);
  try {
    const drawn = await screen.rest(blank, STILL_MS);
    const megabytes = (kilobytes(String(app.child.pid)) * 1024) / 1e6;
    // A window that stayed empty would come to rest too.
    const picture = screen.fingerprint();
    execFileSync('xdotool', CLICK, { env });
    await screen.rest(picture, 0);
    execFileSync('xdotool', ['mousemove', '0', '0'], { env });
    return { milliseconds: drawn - started, megabytes };
  } catch (cause) {
    throw new Error(`${program} showed no window that answers a click. ${app.output}`, { cause });
  } finally {
    await app.stop();
    await until(() => screen.fingerprint() === blank, 'the window to vanish');
  }
}
