import type { Action, LogEntry, PhoneBook, PhoneMessage, PhoneRequest, PhoneScene } from '$api/generated';
import { drawing } from '$lib/icons/library';
import { toast } from '$lib/toasts.svelte';
import { art } from '../workspaces/table/board/art.svelte';
import { keep, kept } from './kept';
import { Line } from './line';

type Standing = 'unknown' | 'stranger' | 'asking' | 'admitted';

/** The host takes no longer message. */
const LONGEST_REQUEST_BYTES = 16_000;

/** `crypto.randomUUID` needs HTTPS. */
const freshId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** This phone's stay at the table: how it stands with the host, and what it was last shown. */
class Visit {
  online = $state(false);
  standing = $state<Standing>('unknown');
  /** Why the host turned this phone away. */
  reason = $state<string | null>(null);
  locked = $state(false);
  name = $state(kept<string>('name') ?? '');
  book = $state.raw<PhoneBook | null>(null);
  scene = $state.raw<PhoneScene | null>(null);
  log = $state.raw<LogEntry[]>([]);
  /** How far this phone's clock is ahead of the host's. */
  clockLead = $state(0);

  #token = kept<string>('token');
  #wish: PhoneRequest | null = null;
  #isGreeting = false;
  /** Moves without a receipt, which are sent again on every new connection. */
  #unanswered = $state.raw<{ id: string; request: PhoneRequest; settle: (taken: boolean) => void }[]>([]);
  readonly busy = $derived(this.#unanswered.length > 0);

  readonly #line: Line = new Line({
    opened: () => {
      this.#isGreeting = true;
      // Another tab may have been admitted meanwhile.
      this.#line.send({ kind: 'hello', token: kept<string>('token') ?? this.#token });
    },
    heard: (message) => this.#hear(message),
    lost: () => (this.online = false),
  });

  #hear(message: PhoneMessage): void {
    const answersGreeting = this.#isGreeting;
    [this.online, this.#isGreeting] = [true, false];
    switch (message.kind) {
      case 'stranger':
        if (answersGreeting && this.#wish) return this.#line.send(this.#wish);
        [this.standing, this.reason, this.locked] = ['stranger', message.reason, message.locked];
        [this.#wish, this.book, this.scene, this.log] = [null, null, null, []];
        for (const { id } of this.#unanswered) this.#settle(id, false);
        return;
      case 'asking':
        this.standing = 'asking';
        return;
      case 'admitted':
        if (message.token !== null) keep('token', (this.#token = message.token));
        [this.standing, this.#wish] = ['admitted', null];
        for (const { request } of this.#unanswered) this.#line.send(request);
        return;
      case 'book':
        return this.#open(message.book);
      case 'update':
        this.scene = message.scene;
        this.log = [...this.log.slice(0, message.log_from), ...message.log];
        if (message.now !== null) this.clockLead = Date.now() - message.now;
        return;
      case 'receipt':
        if (message.refusal !== null) toast(message.refusal);
        return this.#settle(message.id, message.refusal === null);
      case 'closed':
        // Sent again, the same move would end the next connection too.
        for (const { id } of this.#unanswered) this.#settle(id, false);
        return toast(message.reason);
    }
  }

  #open(book: PhoneBook | null): void {
    if (book?.game !== this.book?.game) [this.scene, this.log] = [null, []];
    const hasNewImages = book !== null && book.digest !== this.book?.digest;
    this.book = book;
    if (!hasNewImages) return;
    const address = (path: string): string => `/art/${book.digest}/${encodeURIComponent(path)}`;
    art.use((path) => Promise.resolve(address(path)));
    art.cast = book.characters.map(({ character }) => character);
    // Every phone loads every character, so that its requests do not tell which one it shows.
    for (const { character } of book.characters) {
      if (character.icon) drawing(character.icon);
      if (character.image) new Image().src = address(character.image);
    }
  }

  #settle(id: string, taken: boolean): void {
    this.#unanswered.find((move) => move.id === id)?.settle(taken);
    this.#unanswered = this.#unanswered.filter((move) => move.id !== id);
  }

  ask(watch: boolean): void {
    keep('name', this.name);
    this.#line.send((this.#wish = { kind: 'ask', name: this.name, watch }));
  }

  stopAsking = (): void => {
    [this.#wish, this.standing] = [null, 'stranger'];
    this.#line.redial();
  };

  act = (action: Action): Promise<boolean> => {
    const { book, scene } = this;
    if (!book || !scene) return Promise.resolve(false);
    const id = freshId();
    const request = { kind: 'act', id, run: book.run, seen: scene.view.log_omitted, action } as const;
    if (new Blob([JSON.stringify(request)]).size > LONGEST_REQUEST_BYTES) {
      toast('That is too long to send.');
      return Promise.resolve(false);
    }
    return new Promise((settle) => {
      this.#unanswered = [...this.#unanswered, { id, request, settle }];
      this.#line.send(request);
    });
  };

  leaveFloor = (): void => this.#line.send({ kind: 'leave_floor' });
}

export const visit = new Visit();
