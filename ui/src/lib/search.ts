function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The items whose text holds every word of the query; those where the words start a word come first. */
export function search<T>(items: readonly T[], query: string, textOf: (item: T) => string): T[] {
  const words = fold(query)
    .split(/[\s“”-]+/u)
    .filter(Boolean);
  const found: { item: T; rank: number }[] = [];
  for (const item of items) {
    const text = ` ${fold(textOf(item)).replace(/[-“”]/gu, ' ')} `;
    if (!words.every((word) => text.includes(word))) continue;
    const rank = (word: string): number =>
      text.includes(` ${word} `) ? 0 : text.includes(` ${word}`) ? 1 : 2;
    found.push({ item, rank: words.reduce((sum, word) => sum + rank(word), 0) });
  }
  return found.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
