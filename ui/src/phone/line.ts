import type { PhoneMessage, PhoneRequest } from '$api/generated';

/** The host sends a beat every two seconds. */
const SILENCE_MS = 7000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

interface Listener {
  opened: () => void;
  heard: (message: PhoneMessage) => void;
  lost: () => void;
}

/** A WebSocket to the host that comes back by itself. */
export class Line {
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryIn = FIRST_RETRY_MS;

  constructor(private readonly listener: Listener) {
    const hurry = (): void => {
      if (!this.#socket && !document.hidden) this.#dial();
    };
    addEventListener('online', hurry);
    addEventListener('pageshow', hurry);
    addEventListener('pagehide', () => this.#hangUp());
    document.addEventListener('visibilitychange', hurry);
    this.#dial();
  }

  /** Dropped while there is no connection. */
  send(request: PhoneRequest): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  redial(): void {
    this.#hangUp();
    this.#dial();
  }

  #after(milliseconds: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }

  #dial(): void {
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    // After a change of network the old socket neither works nor closes.
    const expectMore = (): void => this.#after(SILENCE_MS, () => this.#hangUp());
    expectMore();
    socket.onopen = this.listener.opened;
    socket.onclose = () => this.#hangUp();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      expectMore();
      const message = JSON.parse(data) as PhoneMessage;
      if (message.kind !== 'beat') return this.listener.heard(message);
      this.#retryIn = FIRST_RETRY_MS;
      this.send({ kind: 'beat' });
    };
  }

  #hangUp(): void {
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.listener.lost();
    this.#after(this.#retryIn, () => this.#dial());
    this.#retryIn = Math.min(this.#retryIn * 2, LONGEST_RETRY_MS);
  }
}
