import { expect, test, vi } from 'vitest';
import { Task } from './task.svelte';

vi.mock('$/api', () => ({ explain: (error: Error) => error.message }));

function requests() {
  const log: string[] = [];
  const task = new Task();
  const ask = (wish: string) =>
    task.run(async () => {
      log.push(`send ${wish}`);
      await new Promise((resolve) => setTimeout(resolve));
      if (wish === 'bad') throw new Error('refused');
      log.push(`done ${wish}`);
    }, wish);
  return { log, task, ask };
}

test('a double click makes one request', async () => {
  const { log, ask } = requests();
  await Promise.all([ask('a'), ask('a')]);
  expect(log).toEqual(['send a', 'done a']);
});

test('other wishes wait their turn, and the task is busy until the last is done', async () => {
  const { log, task, ask } = requests();
  const [first, ...rest] = [ask('a'), ask('b'), ask('a')];
  await first;
  expect(task.busy).toBe(true);
  await Promise.all(rest);
  expect(log).toEqual(['send a', 'done a', 'send b', 'done b', 'send a', 'done a']);
  expect(task.busy).toBe(false);
});

test('a failure stops no later wish, and shows until the person tries again', async () => {
  const { log, task, ask } = requests();
  await Promise.all([ask('bad'), ask('a')]);
  expect([log.at(-1), task.fault]).toEqual(['done a', 'refused']);
  await ask('a');
  expect(task.fault).toBeNull();
});
