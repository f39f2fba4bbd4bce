import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProcessGroup, REPOSITORY, startDisplay, startDriver, studioBinary } from './desktop.ts';
import { Keyboard } from './keyboard.ts';
import { Native } from './native.ts';
import { Page } from './page.ts';
import { until } from './until.ts';
import { Session } from './webdriver.ts';

export interface LaunchOptions {
  args?: string[];
  /** Without it the profile is empty, and removed afterwards. */
  dataDir?: string;
  env?: NodeJS.ProcessEnv;
  /** Dialogs really open, for `native.operateDialog`, and `answerDialog` does nothing. */
  nativeDialogs?: boolean;
}

/** The studio's real window. */
export class StudioWindow extends Page {
  /** A temporary folder for the test's own files. */
  readonly scratch = mkdtempSync(join(tmpdir(), 'duskwright-'));
  readonly dataDir: string;
  readonly native: Native;
  readonly keys = new Keyboard(this);

  readonly #answers = join(this.scratch, '.dialog-answers');
  readonly #env: NodeJS.ProcessEnv;
  #driver?: ProcessGroup;
  #session?: Session;

  private constructor(
    private readonly display: { server: ProcessGroup; name: string },
    options: LaunchOptions,
  ) {
    super();
    this.dataDir = options.dataDir ?? join(this.scratch, '.profile');
    this.#env = {
      ...process.env,
      DISPLAY: display.name,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      GSETTINGS_BACKEND: 'memory',
      XDG_DATA_HOME: join(this.scratch, '.share'),
      TAURI_WEBVIEW_AUTOMATION: 'true',
      // A virtual display has no graphics card, and Mesa's stand-in for one crashes now and then under Skia.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      DUSKWRIGHT_DATA_DIR: this.dataDir,
      DUSKWRIGHT_DIALOG_ANSWERS: options.nativeDialogs ? undefined : this.#answers,
      ...options.env,
    };
    this.native = new Native(this.#env);
  }

  static async open(options: LaunchOptions): Promise<StudioWindow> {
    const app = new StudioWindow(await startDisplay(), options);
    await app.restart(options.args).catch(async (cause: unknown) => {
      const evidence = await app.evidence('launch');
      await app.close();
      throw new Error(`The studio did not start. ${evidence}`, { cause });
    });
    return app;
  }

  get session(): Session {
    if (!this.#session) throw new Error('The studio is not running.');
    return this.#session;
  }

  /** SIGKILL, with no chance to save anything. */
  async kill(): Promise<void> {
    this.#session = undefined;
    await this.#driver?.stop();
    rmSync(this.#answers, { force: true });
  }

  /** Kills the studio if it runs, and starts it on the same profile. */
  async restart(args: string[] = []): Promise<void> {
    await this.kill();
    const { server, url } = await startDriver(this.#env);
    this.#driver = server;
    this.#session = await Session.start(url, studioBinary(), args);
    await this.waitFor('main[aria-busy=false] [data-workspace] > *');
  }

  /** Starts a second copy on the same profile, in `folder`, and gives its exit code. */
  async startAgain(args: string[], folder = this.scratch): Promise<unknown> {
    const copy = new ProcessGroup('env', ['--chdir', folder, studioBinary(), ...args], this.#env);
    return (await once(copy.child, 'exit'))[0];
  }

  async close(): Promise<void> {
    await this.kill();
    await this.display.server.stop('SIGTERM');
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Calls one of the studio's commands directly. */
  async call<T>(command: string, ...values: unknown[]): Promise<T> {
    const { value, error } = await this.session.execute<{ value: T; error?: string }>(
      `return __TAURI_INTERNALS__.invoke('call', arguments[0]).then((value) => ({ value }), (error) => ({ error }));`,
      [{ command, arguments: values }],
    );
    if (error) throw new Error(error);
    return value;
  }

  /** Queues the answer to a native dialog. Without one, a dialog is cancelled. */
  answerDialog(path: string): void {
    appendFileSync(this.#answers, `${path}\n`);
  }

  /** Drops a file on the window, once the studio has shown that it may. */
  async drop(path: string): Promise<void> {
    await this.native.drag(path, this.scratch, async () => (await this.count('[data-drop-hint]')) > 0);
  }

  async resize(width: number, height: number): Promise<void> {
    this.native.resize(width, height);
    await until(async () => (await this.evaluate(() => innerWidth)) === width, 'the window to resize');
  }

  /** Saves a screenshot, and says where it is and what the studio has reported. */
  async evidence(name: string): Promise<string> {
    const file = join(REPOSITORY, 'target/e2e', `${name.replace(/\W+/g, '-').slice(0, 80)}.png`);
    const seen = await this.screenshot(file).then(
      async () => [`Screenshot: ${file}`, ...(await this.texts('.toast.error'))],
      () => [],
    );
    return [...seen, this.#driver?.output.slice(-3000)].join('\n');
  }
}
