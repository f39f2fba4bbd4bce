import type { ModeState } from '$api/generated';
import { attempt } from '$lib/toasts.svelte';
import type { Intent, IntentFor } from './intents';
import { keyOf } from './mode/card';

type Receiver = (intent: Intent) => unknown;

class App {
  /** The id of the workspace in sight. */
  workspace = $state('home');
  /** The open mode, as last read from its files. */
  mode = $state.raw<ModeState | null>(null);

  /** Changes with the mode, and not with an edit of it. */
  readonly modeKey = $derived(this.mode ? keyOf(this.mode.origin) : undefined);

  #receivers: Partial<Record<Intent['to'], Receiver>> = {};
  #waiting: Intent[] = [];

  go(workspace: string): void {
    this.workspace = workspace;
  }

  /** Shows the workspace, and hands it the intent as soon as it listens. */
  send(intent: Intent): void {
    this.go(intent.to);
    this.#waiting.push(intent);
    this.#deliver();
  }

  /** For a workspace's `$effect`; gives the function that stops listening. */
  receive<To extends Intent['to']>(workspace: To, receiver: (intent: IntentFor<To>) => unknown): () => void {
    this.#receivers[workspace] = receiver as Receiver;
    this.#deliver();
    return () => (this.#receivers[workspace] = undefined);
  }

  /** Deferred, so that the workspace is drawn and the caller's effect tracks nothing. */
  #deliver(): void {
    queueMicrotask(() => {
      for (const intent of this.#waiting.splice(0)) {
        const receiver = this.#receivers[intent.to];
        if (receiver) void attempt(() => receiver(intent));
        else this.#waiting.push(intent);
      }
    });
  }
}

export const app = new App();
