import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, ProcessGroup } from './desktop.ts';
import { Page } from './page.ts';
import { Session } from './webdriver.ts';

const SCREEN = { width: 375, height: 667, pixelRatio: 1, touch: true };
const FLAGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-dev-shm-usage',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium does not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** A Chromium of its own with a phone's screen. */
export class Phone extends Page {
  private constructor(
    readonly name: string,
    readonly session: Session,
    private readonly driver: ProcessGroup,
    private readonly profile: string,
  ) {
    super();
  }

  static async open(name: string): Promise<Phone> {
    const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), 'duskwright-'))];
    const driver = new ProcessGroup('chromedriver', [`--port=${port}`], { ...process.env, TMPDIR: profile });
    const url = `http://127.0.0.1:${port}`;
    await driver.ready(async () => (await fetch(`${url}/status`)).ok);
    const args = [...FLAGS, `--user-data-dir=${profile}`];
    const browser = { 'goog:chromeOptions': { args, mobileEmulation: { deviceMetrics: SCREEN } } };
    return new Phone(name, await Session.open(url, browser), driver, profile);
  }

  async ask(link: string, wish = 'Ask for a seat'): Promise<void> {
    await this.session.visit(link);
    await this.fill('Your name', this.name);
    await this.click(wish);
    await this.see('You have knocked');
  }

  /** Leaves the page, as a closed tab does. */
  leave(): Promise<void> {
    return this.session.visit('about:blank');
  }

  /** Fails if the page is wider than the screen, or axe-core has a finding. */
  async expectUsable(): Promise<void> {
    const tooWide = await this.evaluate(() =>
      [...document.querySelectorAll('html, main')].some((box) => box.scrollWidth > innerWidth),
    );
    if (tooWide) throw new Error(`The page of ${this.name} is wider than the screen.`);
    await this.expectAccessible();
  }

  async close(): Promise<void> {
    await this.driver.stop();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 3 });
  }
}
