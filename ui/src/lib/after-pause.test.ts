import { expect, onTestFinished, test, vi } from 'vitest';
import { askAfterPause } from './after-pause';

test('only the latest run asks and is answered', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [asked, taken]: [string[], string[]] = [[], []];
  const run = (word: string) =>
    askAfterPause(
      100,
      () => {
        asked.push(word);
        return new Promise<string>((resolve) => setTimeout(resolve, 50, word));
      },
      (answer) => taken.push(answer),
    );
  for (const [word, lifetime] of [
    ['hasty', 99],
    ['overtaken', 120],
    ['latest', 200],
  ] as const) {
    const stop = run(word);
    await vi.advanceTimersByTimeAsync(lifetime);
    stop();
  }
  expect(asked).toEqual(['overtaken', 'latest']);
  expect(taken).toEqual(['latest']);
});
