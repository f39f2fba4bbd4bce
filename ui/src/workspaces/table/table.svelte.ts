import { api } from '$api';
import type { Action, Frame, GamePlan, LiveTable, Pace, TableCommand, TableRulebook } from '$api/generated';
import { app } from '$app/app.svelte';
import { askText } from '$lib/ask.svelte';
import { remembered } from '$lib/remembered.svelte';
import { attempt, toast } from '$lib/toasts.svelte';
import { leadsPeople } from '../room/room.svelte';
import { screen } from '../room/screen.svelte';
import { art } from './board/art.svelte';
import { hasPeople } from './players';
import { positionOf, stopAt } from './stops';

/** The window's one table, shared by the Table workspace and the pane beside the editor. */
class TableStore {
  #live = $state.raw<LiveTable | null>(null);
  #connected = false;
  #resuming: number | null = null;
  #inFlight = $state(0);
  rulebook = $state.raw<TableRulebook | null>(null);
  /** The set-up form is shown although a game may be on the table. */
  settingUp = $state(false);
  /** The character that the designer is trying, which the set-up form pins to their seat. */
  tried = $state.raw<{ modeKey: string | undefined; character: string }>();
  /** The game that was dealt to watch a personality in. */
  watchedSession = $state<number>();
  readonly pace = remembered<Pace>('table.pace', 'normal');

  readonly loaded = $derived(this.#live !== null);
  readonly state = $derived(this.#live?.state ?? null);
  readonly followsOpenMode = $derived(this.#live?.follows_open_mode ?? false);
  readonly rulesDiffer = $derived(this.#live?.rules_differ ?? false);
  /** An action is on its way, so the prompt on screen may be out of date. */
  readonly busy = $derived(this.#inFlight > 0);

  connect(): void {
    if (this.#connected) return;
    this.#connected = true;
    api.play.onChanged((live) => this.#show(live));
    void this.#run(() => api.play.state());
  }

  #show(live: LiveTable): void {
    if (this.#live && live.revision <= this.#live.revision) return;
    const before = this.#live?.state;
    this.#live = live;
    const now = live.state;
    // Here and not after the reply, which an event may overtake: a player may be looking.
    if (now?.session === this.#resuming && now.activity !== 'over' && leadsPeople(now)) screen.cover();
    if (now && (now.rules_digest !== before?.rules_digest || now.session !== before.session)) {
      art.use((path) => api.play.image(path));
      // A stored record whose rules no longer compile has no rulebook.
      api.play.rulebook().then(
        (rulebook) => this.#takeRulebook(rulebook),
        () => this.#takeRulebook(null),
      );
    }
  }

  #takeRulebook(rulebook: TableRulebook | null): void {
    this.rulebook = rulebook;
    art.cast = rulebook?.characters.map(({ character }) => character) ?? [];
  }

  /** Shows a failure as a toast, and says whether the call worked. */
  async #run(call: () => Promise<LiveTable>): Promise<boolean> {
    const live = await attempt(call);
    if (live) this.#show(live);
    return live !== undefined;
  }

  /** Runs a command that puts a game on the table. */
  async seat(call: () => Promise<LiveTable>): Promise<boolean> {
    this.connect();
    const seated = await this.#run(call);
    if (seated) this.settingUp = false;
    return seated;
  }

  start = (plan: GamePlan): Promise<boolean> => this.seat(() => api.play.start(plan));
  quickStart = (): Promise<boolean> => {
    this.tried = undefined;
    return this.seat(() => api.play.quickStart(null, this.pace.value));
  };
  tryCharacter = async (character: string): Promise<void> => {
    this.tried = { modeKey: app.modeKey, character };
    // A line-up that does not start with this character needs the form.
    if (!(await this.seat(() => api.play.quickStart(character, this.pace.value)))) this.settingUp = true;
  };
  /** Deals a game of NPCs, with this personality in the first seat, and shows it as to the game master. */
  watchPersonality = async (personality: string): Promise<void> => {
    const started = await this.seat(async () => {
      const { plan } = await api.play.lobby(null, null);
      return api.play.start({
        ...plan,
        players: plan.players.map((player) => ({ ...player, bot: true })),
        brains: plan.brains.with(0, { kind: 'npc', personality }),
        table: { ...plan.table, game_master: 'bot', pace: this.pace.value },
      });
    });
    if (!started) return;
    this.watchedSession = this.state?.session;
    const [first] = this.state?.players ?? [];
    if (first)
      toast(
        `${first.player.name} plays as ${first.personality?.name}. The NPCs tab says what it does, and why.`,
      );
    await this.send({ kind: 'view_as', viewer: { kind: 'game_master' } });
  };
  resume = async (session: number): Promise<boolean> => {
    this.#resuming = session;
    const seated = await this.seat(() => api.play.resume(session));
    this.#resuming = null;
    return seated;
  };
  replay = (session: number): Promise<boolean> => this.seat(() => api.play.replay(session));
  rematch = (): Promise<boolean> => this.seat(() => api.play.rematch());
  useCurrentRules = (): Promise<boolean> => this.#run(() => api.play.useCurrentRules());
  close = (): Promise<boolean> => this.#run(() => api.play.close());
  send = (command: TableCommand): Promise<boolean> => this.#run(() => api.play.command(command));

  act = async (action: Action): Promise<boolean> => {
    this.#inFlight += 1;
    const done = await this.send({ kind: 'act', action });
    this.#inFlight -= 1;
    return done;
  };

  setPace = async (pace: Pace): Promise<void> => {
    this.pace.value = pace;
    if (this.state) await this.send({ kind: 'set_settings', settings: { ...this.state.settings, pace } });
  };

  togglePause = (): Promise<boolean> => this.send({ kind: 'set_paused', paused: !this.state?.paused });

  /** Whether "skip" has a prompt of the person's to stop at; else it stops at the next phase. */
  readonly skipsToPrompt = $derived(
    this.state !== null &&
      this.state.activity !== 'past' &&
      this.state.activity !== 'record' &&
      hasPeople(this.state),
  );

  skip = (): Promise<boolean> => this.send({ kind: 'skip', to: this.skipsToPrompt ? 'prompt' : 'phase' });

  skipTalk = (): Promise<boolean> => this.send({ kind: 'skip', to: 'end_of_talk' });
  leaveFloor = (): Promise<boolean> => this.send({ kind: 'leave_floor' });

  step = async (by: number): Promise<boolean> => {
    const timeline = this.state?.timeline;
    if (!timeline) return false;
    return this.send({
      kind: 'seek',
      position: positionOf(timeline, stopAt(timeline, timeline.position) + by),
    });
  };

  showSetup = (): void => {
    this.settingUp = true;
    app.go('table');
  };

  saveAsTest = async (): Promise<void> => {
    const name = await askText({
      title: 'Save as test',
      label: 'What does this game show?',
      action: 'Save test',
    });
    if (name === null) return;
    const file = await attempt(() => api.play.saveTest(name));
    if (file) toast(`Saved the game so far as ${file}.`, { tone: 'success' });
  };

  openLine = ({ file, line }: Frame): void => {
    if (this.followsOpenMode) app.send({ to: 'rules', kind: 'open-line', file, line });
    else toast('This game runs on its own copy of a mode that is not open. Open that mode to see the line.');
  };
}

export const table = new TableStore();
