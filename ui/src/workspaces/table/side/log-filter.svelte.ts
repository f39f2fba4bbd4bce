import type { LogEntry } from '$api/generated';

/** Narrows a log down. A phase's title stays as long as anything under it does. */
export class LogFilter {
  text = $state('');
  seat = $state<number | null>(null);
  /** The number of the entry that opens it. */
  phase = $state<number | null>(null);
  secretsOnly = $state(false);

  readonly isOn = $derived(
    this.text.trim() !== '' || this.seat !== null || this.phase !== null || this.secretsOnly,
  );

  clear = (): void => {
    [this.text, this.seat, this.phase, this.secretsOnly] = ['', null, null, false];
  };

  apply(entries: LogEntry[]): LogEntry[] {
    if (!this.isOn) return entries;
    const kept: LogEntry[] = [];
    let title: LogEntry | undefined;
    for (const entry of entries) {
      if (entry.kind === 'phase') title = entry;
      else if (this.#passes(entry) && (this.phase === null || this.phase === title?.number)) {
        if (title && (kept.at(-1)?.number ?? -1) < title.number) kept.push(title);
        kept.push(entry);
      }
    }
    return kept;
  }

  #passes({ kind, seats, speaker, listeners, text, full_text }: LogEntry): boolean {
    const words = [speaker, listeners, full_text ?? text].join(' ').toLowerCase();
    return (
      words.includes(this.text.trim().toLowerCase()) &&
      (this.seat === null || seats.includes(this.seat)) &&
      (!this.secretsOnly || kind === 'secret' || listeners !== null)
    );
  }
}
