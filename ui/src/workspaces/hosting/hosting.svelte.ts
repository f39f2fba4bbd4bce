import { api } from '$api';
import type { HostCommand, HostDoor, HostedSeat, HostStatus } from '$api/generated';
import { confirm } from '$lib/ask.svelte';
import { attempt, toast } from '$lib/toasts.svelte';

/** The window's side of a table that is served to phones. */
class Hosting {
  /** `null` while nothing listens. */
  status = $state.raw<HostStatus | null>(null);
  dialogOpen = $state(false);
  #connected = false;

  connect(): void {
    if (this.#connected) return;
    this.#connected = true;
    // An event may arrive after the server has stopped.
    api.hosting.onChanged((status) => this.status && this.#show(status));
    void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#show(await attempt(() => api.hosting.status()));
  }

  #show(status: HostStatus | null | undefined): void {
    const before = this.status;
    if (!status || (before && status.revision <= before.revision)) return;
    this.status = status;
    const newcomer = status.asking.find(({ person }) => !before?.asking.some((it) => it.person === person));
    if (newcomer && !this.dialogOpen) toast(`${newcomer.name} asks to join.`);
    if (status.problem && status.problem !== before?.problem && !this.dialogOpen) toast(status.problem);
  }

  /** Fails with the reason why it cannot listen. */
  async start(address: string, port: number): Promise<void> {
    this.#show(await api.hosting.start(address, port));
    await this.#catchUp();
  }

  stop = async (): Promise<void> => {
    const question = {
      title: 'Stop hosting?',
      message: 'The phones lose the table. Their players keep their seats for when you host this game again.',
      action: 'Stop hosting',
    };
    if (this.status?.seats.some(({ phone }) => phone?.connected) && !(await confirm(question))) return;
    await attempt(() => api.hosting.stop());
    [this.status, this.dialogOpen] = [null, false];
  };

  send = async (command: HostCommand): Promise<void> =>
    this.#show(await attempt(() => api.hosting.command(command)));

  async setDoor(change: Partial<HostDoor>): Promise<void> {
    if (this.status) await this.send({ kind: 'set_door', door: { ...this.status.door, ...change } });
  }

  resume = (): Promise<void> => this.send({ kind: 'set_paused', paused: false });

  /** Its player can be shown something without turning this screen to them. */
  reaches = (seat: number): boolean =>
    this.status?.seats.some((it) => it.seat === seat && it.phone?.connected) ?? false;
}

export const hosting = new Hosting();

export function describeSeat({ phone, bot, stand_in }: HostedSeat): string {
  if (bot) return 'NPC';
  if (!phone) return 'At this computer';
  if (phone.connected) return 'Connected';
  return stand_in ? 'An NPC stands in' : 'Not connected';
}
