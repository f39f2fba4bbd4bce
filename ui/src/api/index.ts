import { Channel, invoke } from '@tauri-apps/api/core';
import type { StudioApi } from './generated';

type Listener = (payload: unknown) => void;

const listeners = new Map<string, Set<Listener>>();
let connection: Promise<unknown> | undefined;

function connect(): Promise<unknown> {
  return (connection ??= invoke('connect', {
    events: new Channel<{ topic: string; payload: unknown }>(({ topic, payload }) => {
      for (const listener of [...(listeners.get(topic) ?? [])]) {
        // A listener that throws would stall the channel for all.
        try {
          listener(payload);
        } catch (error) {
          reportError(error);
        }
      }
    }),
  }));
}

async function call(command: string, values: unknown[]): Promise<unknown> {
  // Connected first, so that no event of this call is missed.
  await connect();
  try {
    return await invoke('call', { command, arguments: values });
  } catch (sentence) {
    throw new Error(String(sentence), { cause: sentence });
  }
}

function subscribe(topic: string, listener: Listener): () => void {
  const subscribed = listeners.get(topic) ?? new Set();
  listeners.set(topic, subscribed.add(listener));
  void connect();
  return () => subscribed.delete(listener);
}

function member(module: string, name: string): unknown {
  const event = /^on([A-Z])(.*)/.exec(name);
  if (!event) return (...values: unknown[]) => call(`${module}.${name}`, values);
  return (listener: Listener) => subscribe(`${module}.${event[1]?.toLowerCase()}${event[2]}`, listener);
}

const lookup = (get: (name: string) => unknown): unknown =>
  new Proxy({}, { get: (_, name) => get(String(name)) });

/**
 * The studio's commands, as `api.module.command(...)`, and its events, as `api.module.onEvent(listener)`.
 * Only the types are generated, so the interface builds before any Rust does.
 */
export const api = lookup((module) => lookup((name) => member(module, name))) as StudioApi;
