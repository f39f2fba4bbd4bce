// A character's rules while the form holds them.
import { api } from '$api';
import type {
  BuilderBench,
  BuilderStarter,
  HomebrewRules,
  RulesDraft,
  ScriptCharacter,
} from '$api/generated';
import { same } from '$lib/same';
import { messageOf } from '$lib/toasts.svelte';
import type { Places } from './landmarks';
import {
  current,
  differs,
  follow,
  fromAbility,
  fromCharacter,
  NOTHING,
  type Nights,
  type Proposed,
} from './proposals';

const DELAY_MS = 80;
/** Code is checked with the whole script, which takes longer. */
const CODE_DELAY_MS = 350;

interface Form {
  script: string;
  draft: ScriptCharacter;
  places: Places;
  nights: Nights;
}

export class Rulesmith {
  bench = $state.raw<BuilderBench>();
  rules = $state<HomebrewRules | null>(null);
  outcome = $state.raw<RulesDraft | null>(null);
  failure = $state('');
  /** Counts the times that the code was replaced from outside its editor. */
  codeRevision = $state(0);
  #proposed = $state.raw(NOTHING);
  /** As they were when the form opened. Until they change, nothing else in the form does. */
  #opened = $state('null');
  #isTouched = false;
  readonly #form: Form;

  /** Made while a component starts, whose life it shares. */
  constructor(form: Form) {
    this.#form = form;
    api.builder.open(form.script, $state.snapshot(form.draft)).then(
      (bench) => ([this.bench, this.rules, this.#opened] = [bench, bench.rules, JSON.stringify(bench.rules)]),
      (cause: unknown) => (this.failure = messageOf(cause)),
    );
    $effect(() => {
      const { name, team } = form.draft;
      if (!this.rules || !JSON.stringify([this.rules, name, team])) return;
      const update = (): unknown =>
        this.#update().catch((cause: unknown) => (this.failure = messageOf(cause)));
      const timer = setTimeout(update, this.rules.code ? CODE_DELAY_MS : DELAY_MS);
      return () => clearTimeout(timer);
    });
  }

  get isChanged(): boolean {
    return JSON.stringify(this.rules) !== this.#opened;
  }

  /** Whether the designer's text, reminders or turns are others than those proposed. */
  get canPropose(): boolean {
    const isBuilt = !!this.outcome?.code && this.rules?.code === null;
    return isBuilt && differs(this.#form.draft, this.#form.places, this.#proposed);
  }

  async #update(): Promise<RulesDraft | null> {
    const [{ script, draft, nights }, rules] = [this.#form, $state.snapshot(this.rules)];
    if (!rules) return null;
    const outcome = await api.builder.draft(script, $state.snapshot(draft), rules);
    if (!same(rules, this.rules)) return outcome;
    [this.outcome, this.failure] = [outcome, ''];
    this.#isTouched ||= this.isChanged;
    if (!rules.code && outcome.code) this.#propose(fromAbility(rules.ability, outcome.proposal, nights));
    return outcome;
  }

  #propose(next: Proposed): void {
    if (this.#isTouched) follow(this.#form.draft, this.#form.places, this.#proposed, next);
    this.#proposed = next;
  }

  useProposal(): void {
    const { draft, places } = this.#form;
    follow(draft, places, current(draft, places, []), this.#proposed);
  }

  async startFrom({ character, rules }: BuilderStarter): Promise<void> {
    this.#isTouched = true;
    [this.rules, this.outcome] = [structuredClone(rules), null];
    if (!rules.code) return;
    this.#propose(fromCharacter(character, this.#form.nights));
    const code = (await this.#update())?.code;
    if (code && this.rules?.code) this.rules.code = code;
    this.codeRevision++;
  }

  async editAsCode(): Promise<void> {
    const code = (await this.#update())?.code;
    if (code && this.rules) this.rules.code = code;
  }

  /** Also those that cannot be read. */
  remove(): void {
    this.#isTouched = true;
    this.#propose(NOTHING);
    [this.rules, this.outcome, this.#form.draft.automation] = [null, null, null];
    if (this.bench) this.bench = { ...this.bench, fault: null };
  }

  /** Puts the rules into the draft. Code is kept even with errors, which the script then shows. */
  async finish(): Promise<void> {
    if (!this.isChanged) return;
    const outcome = await this.#update();
    const [problem] = outcome?.problems ?? [];
    if (problem) throw new Error(`Part ${problem.part + 1} of the rules: ${problem.message}`);
    const rules = $state.snapshot(this.rules);
    this.#form.draft.automation = rules && { ...rules, code: rules.code && (outcome?.code ?? rules.code) };
  }
}
