// The letters that stand for a name on a token without a picture.

const GRAPHEMES = new Intl.Segmenter();

function wordsOf(name: string): string[][] {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu) ?? [name.trim()];
  // Nearly every Arabic name of a character begins with the article.
  const stems = words.map((word) => word.replace(/^ال(?=.)|['’]/g, ''));
  return stems.map((stem) => [...GRAPHEMES.segment(stem)].map(({ segment }) => segment));
}

export const initialOf = (name: string): string => wordsOf(name)[0]?.[0] ?? '?';

/** "La" for Lamb, "NH" for Night Heron. */
export function monogramOf(name: string): string {
  const [first, ...others] = wordsOf(name);
  return initialOf(name) + (others.at(-1)?.[0] ?? first?.[1] ?? '');
}

/**
 * By name. Names that would share a monogram each take a letter that the others lack at that place,
 * as "Lb" for Lamb and "Lp" for Lamplighter. The order of the names does not matter.
 */
function distinctMonograms(names: readonly string[]): ReadonlyMap<string, string> {
  const all = [...new Set(names)]
    .sort()
    .map((name) => ({ name, usual: monogramOf(name), letters: wordsOf(name).flat() }));
  const taken = new Set(all.map(({ usual }) => usual));
  return new Map(
    all.map(({ name, usual, letters }) => {
      const rivals = all.filter((other) => other.usual === usual && other.name !== name);
      if (rivals.length === 0) return [name, usual];
      const telling = letters.filter((letter, at) => rivals.every((rival) => rival.letters[at] !== letter));
      const candidates = [...telling, ...letters.slice(1)].map((letter) => initialOf(name) + letter);
      const monogram = candidates.find((candidate) => !taken.has(candidate)) ?? usual;
      taken.add(monogram);
      return [name, monogram];
    }),
  );
}

/** For those of a cast who have no icon. An image does not count, since it may fail to load. */
export function monogramsOfCast(
  cast: readonly { name: string; icon: string | null }[],
): ReadonlyMap<string, string> {
  return distinctMonograms(cast.filter(({ icon }) => !icon).map(({ name }) => name));
}
