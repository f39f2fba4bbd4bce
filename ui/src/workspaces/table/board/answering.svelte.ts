import type { Action, Datum, Prompt, PromptChoice } from '$api/generated';

/** Stays the same while a prompt is open, whatever votes come in. */
export function promptKey(prompt: Prompt): string {
  const { kind } = prompt;
  return JSON.stringify([kind.kind, kind.kind === 'voting' ? kind.voting : kind.name, prompt.owner]);
}

/** Which prompt is in the middle of the table, and the answer being put together for it. */
export class Answering {
  readonly #prompts: () => Prompt[];
  readonly #send: (action: Action) => Promise<boolean>;
  #wantedKey = $state<string | null>(null);
  #wantedActor = $state<number | null>(null);
  #draft = $state<{ key: string; positions: number[] } | null>(null);

  constructor(prompts: () => Prompt[], send: (action: Action) => Promise<boolean>) {
    this.#prompts = prompts;
    this.#send = send;
  }

  /** Votings and the question, as against actions, which nobody waits for. */
  get pending(): Prompt[] {
    return this.#prompts().filter((prompt) => prompt.kind.kind !== 'action');
  }

  get actions(): Prompt[] {
    return this.#prompts().filter((prompt) => prompt.kind.kind === 'action');
  }

  get prompt(): Prompt | undefined {
    const { pending } = this;
    return (
      pending.find((prompt) => prompt.kind.kind === 'question') ??
      this.#prompts().find((prompt) => promptKey(prompt) === this.#wantedKey) ??
      pending.find((prompt) => prompt.awaited) ??
      pending[0]
    );
  }

  /** For whom an answer is given; `undefined` if the viewer can give none. */
  get actor(): number | null | undefined {
    const actors = this.prompt?.answer_as ?? [];
    return actors.includes(this.#wantedActor) ? this.#wantedActor : actors[0];
  }

  set actor(seat: number | null) {
    this.#wantedActor = seat;
  }

  /** The positions among the choices that are picked so far. */
  get picked(): number[] {
    const { prompt, actor } = this;
    if (!prompt) return [];
    if (prompt.kind.kind !== 'voting')
      return this.#draft?.key === promptKey(prompt) ? this.#draft.positions : [];
    const isPicked = (choice: PromptChoice): boolean =>
      choice.mine || (typeof actor === 'number' && choice.voters.includes(actor));
    return prompt.choices.flatMap((choice, position) => (isPicked(choice) ? [position] : []));
  }

  get canSubmit(): boolean {
    const { prompt, picked } = this;
    if (!prompt?.picks || this.actor === undefined) return false;
    if (prompt.kind.kind === 'voting') return prompt.kind.can_finish;
    return picked.length >= prompt.picks.min && picked.length <= prompt.picks.max;
  }

  canChoose(position: number): boolean {
    const { prompt, picked } = this;
    if (!prompt || this.actor === undefined || prompt.choices[position]?.barred) return false;
    return prompt.picks
      ? picked.includes(position) || picked.length < prompt.picks.max
      : !picked.includes(position);
  }

  show(key: string | null): void {
    this.#wantedKey = key;
  }

  /** Takes an action at once, or brings up its choices. */
  use(action: Prompt): void {
    if (action.choices.length > 0) this.show(promptKey(action));
    else if (action.kind.kind === 'action') {
      void this.#finish({ kind: 'use', action: action.kind.name, actor: action.owner, option: null });
    }
  }

  choose(position: number): void {
    const { prompt, actor, picked } = this;
    const option = prompt?.choices[position]?.value;
    if (!prompt || !option || actor === undefined || !this.canChoose(position)) return;
    const { kind } = prompt;
    if (kind.kind === 'action') void this.#finish({ kind: 'use', action: kind.name, actor, option });
    else if (kind.kind === 'voting') {
      const vote: Action = { kind: 'vote', voting: kind.voting, voter: actor, option };
      void (prompt.picks ? this.#send(vote) : this.#finish(vote));
    } else if (prompt.picks) {
      const positions = picked.includes(position)
        ? picked.filter((other) => other !== position)
        : [...picked, position];
      this.#draft = { key: promptKey(prompt), positions };
    } else this.answer(option);
  }

  submit(): void {
    const { prompt, picked } = this;
    if (prompt?.kind.kind === 'voting') void this.#finish({ kind: 'finish', voting: prompt.kind.voting });
    else
      this.answer({
        kind: 'list',
        value: picked.flatMap((position) => prompt?.choices[position]?.value ?? []),
      });
  }

  answer(answer: Datum): void {
    const kind = this.prompt?.kind;
    if (kind?.kind === 'question') void this.#finish({ kind: 'answer', question: kind.name, answer });
  }

  async #finish(action: Action): Promise<void> {
    if (!(await this.#send(action))) return;
    this.#draft = null;
    this.#wantedKey = null;
  }
}
