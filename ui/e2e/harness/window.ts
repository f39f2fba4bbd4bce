import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import axe from 'axe-core';
import { REPOSITORY, startDisplay, startDriver, studioBinary, type ProcessGroup } from './desktop.ts';
import { chooseOption, findAll, settle, type Query } from './in-page.ts';
import { Native } from './native.ts';
import { until } from './until.ts';
import { Session, type ElementHandle } from './webdriver.ts';

export interface LaunchOptions {
  args?: string[];
  /** Without it the profile is empty, and removed afterwards. */
  dataDir?: string;
  env?: NodeJS.ProcessEnv;
  /** Dialogs really open, for `native.operateDialog`, and `answerDialog` does nothing. */
  nativeDialogs?: boolean;
}

const CLICKABLE =
  'button, a, summary, [type=radio], [type=checkbox], [role=button], [role=tab], [role=option], [role=treeitem], [role=radio], [role=menuitem]';
// tsx wraps nested functions in `__name` to keep their names.
const PRELUDE = 'const __name = (f) => f;';

/** The studio's real window, operated as a person would: by what things are called. */
export class StudioWindow {
  /** A temporary folder for the test's own files. */
  readonly scratch = mkdtempSync(join(tmpdir(), 'duskwright-'));
  readonly dataDir: string;
  readonly until = until;
  readonly native: Native;

  readonly #answers = join(this.scratch, '.dialog-answers');
  readonly #env: NodeJS.ProcessEnv;
  #driver?: ProcessGroup;
  #session?: Session;

  private constructor(
    private readonly display: { server: ProcessGroup; name: string },
    options: LaunchOptions,
  ) {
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
  }

  /** Kills the studio if it runs, and starts it on the same profile. */
  async restart(args: string[] = []): Promise<void> {
    await this.kill();
    const { server, url } = await startDriver(this.#env);
    this.#driver = server;
    this.#session = await Session.start(url, studioBinary(), args);
    await this.waitFor('[data-workspace] > *');
  }

  async close(): Promise<void> {
    await this.kill();
    await this.display.server.stop('SIGTERM');
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Runs the function in the page; it can use nothing but its arguments. */
  evaluate<A extends unknown[], T>(work: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    return this.session.execute(`${PRELUDE} return (${work.toString()})(...arguments);`, args);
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

  #query<T>(query: Query, then: string, ...args: unknown[]): Promise<T> {
    const script = `${PRELUDE} const found = (${findAll.toString()})(arguments[0]); return ${then};`;
    return this.session.execute(script, [query, ...args]);
  }

  async #click(query: Query): Promise<void> {
    await until(
      async () => {
        const element = await this.#query<ElementHandle | null>({ ...query, usable: true }, 'found[0]');
        if (element) await this.session.click(element);
        return element;
      },
      `a click on ${query.name ?? query.css}`,
    );
  }

  /** Clicks a control by its name, as soon as it can be clicked; `within` is a CSS selector. */
  click(name: string, within = ''): Promise<void> {
    return this.#click({ css: `${within} :is(${CLICKABLE})`, name });
  }

  clickOn(css: string): Promise<void> {
    return this.#click({ css });
  }

  async fill(label: string, text: string): Promise<void> {
    await this.#click({ css: 'input:not([type=radio], [type=checkbox]), textarea', name: label });
    await this.press('Control+a', 'Backspace');
    await this.type(text);
  }

  /** Picks an option of a select. */
  async choose(label: string, option: string): Promise<void> {
    const query = { css: 'select', name: label, usable: true };
    const choice = `(${chooseOption.toString()})(found[0], arguments[1])`;
    await until(() => this.#query(query, choice, option), `${option} in ${label}`);
  }

  /** For instance `press('Control+k', 'ArrowDown', 'Enter')`. */
  press(...chords: string[]): Promise<void> {
    return this.session.press(chords.map((chord) => chord.split(/\+(?=.)/)));
  }

  async type(text: string): Promise<void> {
    if (text) await this.session.press([...text].map((key) => [key === '\n' ? 'Enter' : key]));
  }

  /** The texts of all visible matches. */
  texts(css: string): Promise<string[]> {
    return this.#query({ css }, 'found.map((element) => (element.innerText ?? element.textContent).trim())');
  }

  async text(css: string): Promise<string> {
    await this.waitFor(css);
    return (await this.texts(css))[0] ?? '';
  }

  count(css: string): Promise<number> {
    return this.#query({ css }, 'found.length');
  }

  async waitFor(css: string): Promise<void> {
    await until(() => this.count(css), css);
  }

  /** Waits until the text is in sight. Letter case is ignored, as styles change it. */
  async see(text: string | RegExp, within = 'body'): Promise<void> {
    const plain = (words: string): string => words.replace(/\s+/g, ' ').toLowerCase();
    const holds = (shown: string): boolean =>
      typeof text === 'string' ? plain(shown).includes(plain(text)) : text.test(shown);
    await until(async () => (await this.texts(within)).some(holds), `the text ${text}`);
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

  async screenshot(file: string): Promise<void> {
    await this.evaluate(settle);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await this.session.screenshot());
  }

  /** Fails on any serious or critical finding of axe-core. */
  async expectAccessible(): Promise<void> {
    await this.evaluate(settle);
    if (!(await this.evaluate(() => 'axe' in window))) await this.session.execute(axe.source);
    const violations = await this.session.execute<axe.Result[]>(
      `return axe.run({ resultTypes: ['violations'], preload: false }).then((result) => result.violations);`,
    );
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    if (findings.length > 0) throw new Error(`axe-core found:\n${findings.join('\n\n')}`);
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
