import { SvelteSet } from 'svelte/reactivity';
import { attempt } from '$lib/toasts.svelte';
import { app } from './app.svelte';
import { isTyping, matches } from './shortcuts';

/** Something that the palette lists, and that a shortcut or a native menu item can run. */
export interface Command {
  id: string;
  title: string;
  shortcut?: string;
  /** Offered only while this workspace is in sight. */
  workspace?: string;
  enabled?: () => boolean;
  run: () => unknown;
}

const groups = new SvelteSet<readonly Command[]>();

const isAvailable = (command: Command): boolean =>
  (command.workspace ?? app.workspace) === app.workspace && (command.enabled?.() ?? true);

export const commands = {
  /** For an `$effect`; gives the function that takes them away again. */
  register(group: readonly Command[]): () => void {
    groups.add(group);
    return () => groups.delete(group);
  },

  all(): Command[] {
    return [...groups].flat();
  },

  /** The workspace's own come first, and so win a shortcut. */
  available(): Command[] {
    return this.all()
      .filter(isAvailable)
      .sort((a, b) => Number(!a.workspace) - Number(!b.workspace));
  },

  /** False if there is no such command just now. */
  run(id: string): boolean {
    const command = this.available().find((candidate) => candidate.id === id);
    if (command) void attempt(command.run);
    return command !== undefined;
  },
};

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || isDialogOpen()) return;
  const focusIs = (selector: string): boolean =>
    event.target instanceof Element && !!event.target.closest(selector);
  const typing = focusIs('input, textarea, select, [contenteditable]');
  const activating = [' ', 'Enter'].includes(event.key) && focusIs('button, summary');
  const command = commands
    .available()
    .find(
      ({ shortcut }) =>
        shortcut && matches(shortcut, event) && !((typing || activating) && isTyping(shortcut)),
    );
  if (!command) return;
  event.preventDefault();
  void attempt(command.run);
}
