import { findAll, keysTowards, PRELUDE } from './in-page.ts';
import type { Page } from './page.ts';
import { until } from './until.ts';

const CONTROLS = 'button, a, summary, input, select, textarea, [role=gridcell], [role=textbox]';
const MOST_KEYS = 200;

/** Operates a page with nothing but keys. It looks where the focus is, and never sets it. */
export class Keyboard {
  constructor(private readonly page: Page) {}

  /** Walks to a control by Tab and the arrows; `within` is a CSS selector. */
  async reach(name: string, within = ''): Promise<void> {
    const query = { css: `${within} :is(${CONTROLS})`, name, usable: true };
    const script = `${PRELUDE}
      const [target] = (${findAll.toString()})(arguments[0]);
      return target && (${keysTowards.toString()})(target);`;
    for (let pressed = 0; pressed < MOST_KEYS; pressed++) {
      const keys = await until(() => this.page.session.execute<string[] | null>(script, [query]), name);
      if (keys.length === 0) return;
      await this.page.press(...keys);
    }
    throw new Error(`${MOST_KEYS} keys did not reach ${name}`);
  }

  async use(name: string, within = ''): Promise<void> {
    await this.reach(name, within);
    await this.page.press('Space');
  }

  async fill(label: string, text: string): Promise<void> {
    await this.reach(label);
    await this.page.press('Control+a', 'Backspace');
    await this.page.type(text);
  }

  /** Picks an option of a select by the arrows. */
  async choose(label: string, option: string): Promise<void> {
    await this.reach(label);
    await until(async () => {
      const steps = await this.page.evaluate((text) => {
        const { options, selectedIndex } = document.activeElement as HTMLSelectElement;
        return [...options].findIndex((it) => it.text.trim() === text) - selectedIndex;
      }, option);
      if (steps !== 0) await this.page.press(steps > 0 ? 'ArrowDown' : 'ArrowUp');
      return steps === 0;
    }, `${option} in ${label}`);
  }

  /** Runs a command of the palette. */
  async command(title: string): Promise<void> {
    await this.page.press('Control+k');
    await this.page.waitFor('dialog[open] [role=combobox]');
    await this.page.type(title);
    await this.page.see(title, 'dialog[open] [aria-selected=true]');
    await this.page.press('Enter');
  }
}
