/** What one workspace can ask of another. */
export type Intent = TableIntent | RulesIntent | ScriptsIntent | VillageIntent;

/** A script is run by hand, or automated: in a seat, as the storyteller of NPCs, or for people. */
export type WayToPlay = 'by-hand' | 'solo' | 'practice' | 'people';

type TableIntent = { to: 'table' } & (
  | { kind: 'quick-game' }
  | { kind: 'set-up' }
  | { kind: 'show' }
  | { kind: 'try-character'; character: string }
  | { kind: 'watch-personality'; personality: string }
  | { kind: 'run-script'; script: string; way: WayToPlay }
  | { kind: 'resume'; session: number }
  | { kind: 'replay'; session: number }
);

type RulesIntent = { to: 'rules' } & (
  | { kind: 'open-line'; file: string; line: number; column?: number }
  | { kind: 'problems' }
  | { kind: 'tests' }
  | { kind: 'add-character' }
  | { kind: 'lineup'; lineup: string[] }
);

type ScriptsIntent = { to: 'scripts' } & (
  { kind: 'import'; path: string } | { kind: 'open'; script: string }
);

type VillageIntent = { to: 'village' } & (
  | { kind: 'start' }
  | { kind: 'visit' }
  | { kind: 'new-world' }
  | { kind: 'watch-game' }
  | { kind: 'resume'; session: number }
  | { kind: 'replay'; session: number }
);

export type IntentFor<To extends Intent['to']> = Extract<Intent, { to: To }>;
