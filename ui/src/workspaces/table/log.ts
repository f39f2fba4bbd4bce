// How the window, the phones and the public window read a log.
import type { LogEntry } from '$api/generated';

export const isStory = ({ kind }: LogEntry): boolean => kind !== 'detail' && kind !== 'vote';

export const isChat = ({ kind }: LogEntry): boolean => kind === 'chat' || kind === 'phase';

/** An entry that lists things has a line for each. */
export const fullText = ({ full_text, text }: LogEntry): string =>
  full_text?.replace(': ', ':\n').replaceAll(' · ', '\n') ?? text;
