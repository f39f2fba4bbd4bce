import { expect, test } from 'vitest';
import { Turns } from './turns';

test('a task waits for the one before, even if that fails', async () => {
  const [turns, order] = [new Turns(), [] as string[]];
  const slow = turns.take(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    order.push('slow');
    throw new Error('No room');
  });
  const quick = turns.take(async () => order.push('quick'));
  await expect(slow).rejects.toThrow('No room');
  expect(await quick).toBe(2);
  expect(order).toEqual(['slow', 'quick']);
});
