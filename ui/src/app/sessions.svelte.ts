import { api } from '$api';
import type { SessionSummary } from '$api/generated';
import { askNewName, confirm } from '$lib/ask.svelte';
import { messageOf, toast, toastExport } from '$lib/toasts.svelte';
import { app } from './app.svelte';

class Sessions {
  all = $state.raw<SessionSummary[]>([]);
  deleted = $state.raw<SessionSummary[]>([]);
  /** Why the database cannot be read. */
  failure = $state.raw<{ message: string; damaged: boolean }>();

  async refresh(): Promise<void> {
    try {
      [this.all, this.deleted] = await Promise.all([api.sessions.list(), api.sessions.deleted()]);
      this.failure = undefined;
    } catch (error) {
      this.failure = { message: messageOf(error), damaged: await api.sessions.isDamaged() };
    }
  }
}

export const sessions = new Sessions();

/** A world's run has no players. */
export const isWorldRun = ({ players }: SessionSummary): boolean => players === 0;

export function openSession(session: SessionSummary, kind: 'resume' | 'replay'): void {
  if (isWorldRun(session)) app.send({ to: 'village', kind, session: session.id });
  else app.send({ to: 'table', kind, session: session.id });
}

export async function renameSession({ id, name }: SessionSummary): Promise<void> {
  const next = await askNewName('Rename the session', name);
  if (next === null) return;
  await api.sessions.rename(id, next);
  await sessions.refresh();
}

export async function deleteSession(session: SessionSummary): Promise<void> {
  await api.sessions.delete(session.id);
  await sessions.refresh();
  toast(`Deleted “${session.name}”.`, { undo: () => restoreSession(session) });
}

export async function restoreSession({ id }: SessionSummary): Promise<void> {
  await api.sessions.restore(id);
  await sessions.refresh();
}

export async function exportSession({ id }: SessionSummary): Promise<void> {
  toastExport(await api.sessions.export(id));
}

export async function importSession(path: string): Promise<void> {
  const { name } = await api.sessions.import(path);
  await sessions.refresh();
  toast(`Imported the session “${name}”.`, { tone: 'success' });
}

export async function startAfresh(): Promise<void> {
  const agreed = await confirm({
    title: 'Start with an empty database?',
    message: 'The damaged file is kept beside the new one, under another name. Your modes are not in it.',
    action: 'Start afresh',
  });
  if (!agreed) return;
  const kept = await api.sessions.setAside();
  await sessions.refresh();
  toast(`The damaged database is now ${kept}`);
}
