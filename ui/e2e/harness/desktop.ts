// The processes around a test: a virtual display, and the WebDriver that starts the studio.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { until } from './until.ts';

export const REPOSITORY = resolve(import.meta.dirname, '../../..');

export function studioBinary(): string {
  const binary = process.env.DUSKWRIGHT_STUDIO ?? join(REPOSITORY, 'target/debug/duskwright-studio');
  if (!existsSync(binary)) throw new Error(`${binary} is missing. Run: cargo build -p duskwright-studio`);
  return binary;
}

/** A process with all that it starts. */
export class ProcessGroup {
  static #running = new Set<ProcessGroup>();
  readonly child: ChildProcess;
  output = '';

  static {
    process.on('exit', () => ProcessGroup.#running.forEach((group) => group.#signal('SIGKILL')));
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  }

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv = process.env) {
    this.child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child.on('error', (error) => (this.output += `${error.message}; run: cargo xtask setup\n`));
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on('data', (data: Buffer) => (this.output += data.toString()));
    }
    ProcessGroup.#running.add(this);
  }

  async ready<T>(probe: () => T | Promise<T>): Promise<NonNullable<T>> {
    return until(probe, this.child.spawnfile).catch((cause: unknown) => {
      throw new Error(`${this.child.spawnfile} did not start: ${this.output}`, { cause });
    });
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (!ProcessGroup.#running.delete(this)) return;
    const alive = this.child.exitCode === null && this.child.signalCode === null;
    const exit = alive && once(this.child, 'exit');
    this.#signal(signal);
    await exit;
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      if (this.child.pid) process.kill(-this.child.pid, signal);
    } catch {
      // The group has ended by itself.
    }
  }
}

export async function startDisplay(): Promise<{ server: ProcessGroup; name: string }> {
  const server = new ProcessGroup(
    'Xvfb',
    '-displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset'.split(' '),
  );
  return { server, name: `:${await server.ready(() => /^\d+$/m.exec(server.output)?.[0])}` };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function startDriver(env: NodeJS.ProcessEnv): Promise<{ server: ProcessGroup; url: string }> {
  const port = await freePort();
  const server = new ProcessGroup('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], env);
  const url = `http://127.0.0.1:${port}`;
  await server.ready(async () => (await fetch(`${url}/status`)).ok);
  return { server, url };
}
