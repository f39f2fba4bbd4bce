/** Splits `text` into the start and end that it shares with `other`, in whole words, and what lies between. */
export function changedWords(text: string, other: string): [start: string, changed: string, end: string] {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const wordsOf = (whole: string): string[] => [...segmenter.segment(whole)].map(({ segment }) => segment);
  const [own, others] = [wordsOf(text), wordsOf(other)];
  const most = Math.min(own.length, others.length);
  let start = 0;
  let end = 0;
  while (start < most && own[start] === others[start]) start++;
  while (start + end < most && own.at(-1 - end) === others.at(-1 - end)) end++;
  const join = (from: number, to: number): string => own.slice(from, to).join('');
  return [join(0, start), join(start, own.length - end), join(own.length - end, own.length)];
}
