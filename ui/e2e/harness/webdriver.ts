// The few calls of the W3C WebDriver protocol that the tests need.

export type ElementHandle = Record<string, string>;

/** The driver never answers a call that the page has lost. */
const LONGEST_CALL_MS = 60_000;

const KEYS: Record<string, string> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  ...Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`F${n + 1}`, String.fromCharCode(0xe031 + n)])),
};

async function request<T>(url: string, body?: object): Promise<T> {
  const signal = AbortSignal.timeout(LONGEST_CALL_MS);
  const response = await fetch(url, { signal, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  const { value } = (await response.json()) as { value: unknown };
  if (response.ok) return value as T;
  const { error, message } = value as { error: string; message: string };
  throw new Error(`${error}: ${message}`);
}

export class Session {
  private constructor(private readonly url: string) {}

  static start(driver: string, binary: string, args: string[]): Promise<Session> {
    return Session.open(driver, { 'webkitgtk:browserOptions': { binary, args } });
  }

  static async open(driver: string, browser: object): Promise<Session> {
    const alwaysMatch = { ...browser, timeouts: { script: LONGEST_CALL_MS } };
    const { sessionId } = await request<{ sessionId: string }>(`${driver}/session`, {
      capabilities: { alwaysMatch },
    });
    return new Session(`${driver}/session/${sessionId}`);
  }

  async visit(url: string): Promise<void> {
    await request(`${this.url}/url`, { url });
  }

  /** Runs a function's body in the page, and awaits what it returns. */
  execute<T>(script: string, args: unknown[] = []): Promise<T> {
    return request(`${this.url}/execute/sync`, { script, args });
  }

  async click(element: ElementHandle): Promise<void> {
    await request(`${this.url}/element/${Object.values(element)[0]}/click`, {});
  }

  /** Presses the chords one after another; each is keys held together, by name or character. */
  async press(chords: string[][]): Promise<void> {
    const actions = chords.flatMap((chord) => {
      const values = chord.map((key) => KEYS[key] ?? key);
      const down = values.map((value) => ({ type: 'keyDown', value }));
      return [...down, ...values.reverse().map((value) => ({ type: 'keyUp', value }))];
    });
    await this.perform({ type: 'key', id: 'keyboard', actions });
  }

  async perform(source: object): Promise<void> {
    await request(`${this.url}/actions`, { actions: [source] });
  }

  windows(): Promise<string[]> {
    return request(`${this.url}/window/handles`);
  }

  async switchTo(handle: string): Promise<void> {
    await request(`${this.url}/window`, { handle });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await request<string>(`${this.url}/screenshot`), 'base64');
  }
}
