import type { EditedLineup } from '$api/generated';

export const countOf = ({ counts }: EditedLineup, character: string): number =>
  counts.find(([name]) => name === character)?.[1] ?? 0;

export const totalOf = ({ counts }: EditedLineup): number =>
  counts.reduce((sum, [, count]) => sum + count, 0);

/** An empty line-up leaves the dealing to the rules or the game master. */
export const isComplete = (lineup: EditedLineup): boolean => [0, lineup.size].includes(totalOf(lineup));

/** Sets one count. In a full line-up `filler` makes up the difference, as far as it can. */
export function withCount(
  lineup: EditedLineup,
  character: string,
  count: number,
  filler: string | null,
): EditedLineup {
  const counts = new Map(lineup.counts).set(character, count);
  if (filler !== null && filler !== character && totalOf(lineup) === lineup.size) {
    counts.set(filler, Math.max(0, countOf(lineup, filler) + countOf(lineup, character) - count));
  }
  return { ...lineup, counts: [...counts] };
}

/** Puts these characters in place of the line-up of their size. */
export function withProposal(lineups: EditedLineup[], characters: string[]): EditedLineup[] {
  const counts = new Map<string, number>();
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1);
  return lineups.map((lineup) =>
    lineup.size === characters.length ? { ...lineup, counts: [...counts] } : lineup,
  );
}

/** The one of these characters that is dealt most often over all line-ups, if any is dealt. */
export function commonest(lineups: EditedLineup[], characters: string[]): string | null {
  const dealt = (character: string): number =>
    lineups.reduce((sum, lineup) => sum + countOf(lineup, character), 0);
  return (
    characters.filter((character) => dealt(character) > 0).sort((a, b) => dealt(b) - dealt(a))[0] ?? null
  );
}
