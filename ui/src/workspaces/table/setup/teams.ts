import type { CastEntry } from '$api/generated';

export interface Team {
  id: string | undefined;
  name: string | undefined;
  entries: CastEntry[];
  /** How many of its characters are dealt. */
  size: number;
}

/** In the order in which the mode first names them. */
export function teamsOf(cast: CastEntry[]): Team[] {
  return [...new Set(cast.map(({ team }) => team?.id))].map((id) => {
    const entries = cast.filter(({ team }) => team?.id === id);
    return {
      id,
      entries,
      name: entries[0]?.team?.name,
      size: entries.reduce((sum, { count }) => sum + count, 0),
    };
  });
}
