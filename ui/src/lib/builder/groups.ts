// The groups of players that answers start from.
import type { BuiltFilter, BuiltGroup, BuiltSource } from '$api/generated';

export function group(source: BuiltSource, ...only: BuiltFilter[]): BuiltGroup {
  return { source, relation: null, only, withMe: false, one: false };
}

export const me = (): BuiltGroup => group({ kind: 'me' });
export const everyone = (...only: BuiltFilter[]): BuiltGroup => group({ kind: 'everyone' }, ...only);
export const alive = (): BuiltFilter => ({ test: { kind: 'alive' }, not: false });
export const notMe = (): BuiltFilter => ({ test: { kind: 'me' }, not: true });
