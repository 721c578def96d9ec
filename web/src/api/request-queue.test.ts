import { expect, test, vi } from 'vitest';
import { RequestQueue } from './request-queue.svelte';

vi.mock('./client', () => ({ explain: (error: Error) => error.message }));

function setUp() {
  const log: string[] = [];
  const requests = new RequestQueue();
  const ask = (wish: string) =>
    requests.run(async () => {
      log.push(`send ${wish}`);
      await new Promise((resolve) => setTimeout(resolve));
      if (wish === 'bad') throw new Error('refused');
      log.push(`done ${wish}`);
    }, wish);
  return { log, requests, ask };
}

test('a double click makes one request', async () => {
  const { log, ask } = setUp();
  await Promise.all([ask('a'), ask('a')]);
  expect(log).toEqual(['send a', 'done a']);
});

test('other wishes wait their turn, and the queue is busy until the last is done', async () => {
  const { log, requests, ask } = setUp();
  const [first, ...rest] = [ask('a'), ask('b'), ask('a')];
  await first;
  expect(requests.busy).toBe(true);
  await Promise.all(rest);
  expect(log).toEqual(['send a', 'done a', 'send b', 'done b', 'send a', 'done a']);
  expect(requests.busy).toBe(false);
});

test('a failure stops no later wish, and shows until the person tries again', async () => {
  const { log, requests, ask } = setUp();
  await Promise.all([ask('bad'), ask('a')]);
  expect([log.at(-1), requests.error]).toEqual(['done a', 'refused']);
  await ask('a');
  expect(requests.error).toBeNull();
});
