import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import axe from 'axe-core';
import { chooseOption, findAll, guardClick, keepPainting, PRELUDE, settle, type Query } from './in-page.ts';
import { until } from './until.ts';
import type { ElementHandle, Session } from './webdriver.ts';

const CLICKABLE =
  'button, a, summary, [type=radio], [type=checkbox], [role=button], [role=tab], [role=option], [role=treeitem], [role=radio], [role=menuitem]';

/** A page that is operated as a person would: by what things are called. */
export abstract class Page {
  readonly until = until;

  abstract get session(): Session;

  /** Runs the function in the page; it can use nothing but its arguments. */
  evaluate<A extends unknown[], T>(work: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    return this.session.execute(`${PRELUDE} return (${work.toString()})(...arguments);`, args);
  }

  #query<T>(query: Query, then: string, ...args: unknown[]): Promise<T> {
    const script = `${PRELUDE} const found = (${findAll.toString()})(arguments[0]); return ${then};`;
    return this.session.execute(script, [query, ...args]);
  }

  async #click(query: Query): Promise<void> {
    await until(
      async () => {
        const aim = `(${guardClick.toString()})(found[0])`;
        const element = await this.#query<ElementHandle | null>({ ...query, usable: true }, aim);
        if (!element) return false;
        await this.session.click(element);
        // A page that is gone was closed by the click.
        return !(await this.evaluate(() => window.releaseClick?.()).catch(() => false));
      },
      `a click on ${query.name ?? query.css}`,
    );
  }

  /** Clicks a control by its name, as soon as it can be clicked; `within` is a CSS selector. */
  click(name: string, within = ''): Promise<void> {
    return this.#click({ css: `${within} :is(${CLICKABLE})`, name });
  }

  async clickEach(...names: string[]): Promise<void> {
    for (const name of names) await this.click(name);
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

  async screenshot(file: string): Promise<void> {
    await this.evaluate(settle);
    mkdirSync(dirname(file), { recursive: true });
    await this.evaluate(keepPainting, true);
    writeFileSync(file, await this.session.screenshot());
    await this.evaluate(keepPainting, false);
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
}
