import { api } from '$api';
import type { Datum, MemberAutomation, ScriptAutomation, ScriptView } from '$api/generated';
import { askAfterPause } from '$lib/after-pause';

/** Finding out means compiling the script, so it waits for a pause in the editing. */
const CALM_MS = 250;

/** Which of the open script's characters have rules, and the rulings that they offer. */
class Automation {
  #read = $state.raw<{ id: string; found: ScriptAutomation } | null>(null);

  /** For an `$effect`. */
  follow({ id, kind }: ScriptView): (() => void) | undefined {
    if (kind === 'library') return undefined;
    return askAfterPause(
      CALM_MS,
      () => api.scripts.automation(id),
      (found) => (this.#read = { id, found }),
    );
  }

  of = ({ id }: ScriptView): ScriptAutomation | undefined =>
    this.#read?.id === id ? this.#read.found : undefined;
  member = (view: ScriptView, id: string): MemberAutomation | undefined =>
    this.of(view)?.members.find((member) => member.id === id);

  async rule({ id }: ScriptView, name: string, value: Datum): Promise<void> {
    await api.scripts.setRuling(name, value);
    this.#read = { id, found: await api.scripts.automation(id) };
  }
}

export const automation = new Automation();
