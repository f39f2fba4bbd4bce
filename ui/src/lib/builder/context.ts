import { createContext } from 'svelte';
import type { BuilderGame } from '$api/generated';

/** What every field of the builder can refer to. */
export interface Builder {
  readonly game: BuilderGame;
  readonly marks: readonly string[];
  /** Gives the new mark's position. */
  addMark(): number;
}

export const [getBuilder, setBuilder] = createContext<Builder>();

/** What the players are called that can be referred to at one place in a part. */
export interface Scope {
  chosen?: string;
  subject?: string;
  /** False where nobody can be asked, so that nothing may be left to the storyteller or to chance. */
  mayAsk: boolean;
}
