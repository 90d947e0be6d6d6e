import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from './fair-queue';

/** A name is a group's letter, then a member's digit. */
const partyNamed = (name) => ({ group: name[0], member: name });

/** A queue that is busy for `a1` until `finish` is called. */
function busyQueue() {
  const queue = new FairQueue();
  const served = [];
  let finish;
  void queue.run(partyNamed('a1'), () => new Promise((resolve) => (finish = resolve)));
  const add = (name) =>
    queue
      .run(partyNamed(name), async () => void served.push(name))
      .catch(({ status, reason }) => `${status} ${reason.code}`);
  const addMany = (name, length) => Array.from({ length }, () => add(name));
  return { queue, served, add, addMany, finish };
}

test('groups take turns, and so do the members of a group', async () => {
  const { served, add, finish } = busyQueue();
  const all = 'a1 a1 a2 a3 b1 b1 b1 c1'.split(' ').map(add);
  expect(served).toEqual([]);
  finish();
  await Promise.all(all);
  expect(served.join(' ')).toBe('b1 c1 a2 b1 a3 b1 a1 a1');
});

test('with several slots, different groups run side by side, and a group never takes two', async () => {
  const queue = new FairQueue(2);
  const running = new Map();
  for (const name of ['a1', 'a2', 'b1', 'c1'])
    void queue.run(partyNamed(name), () => new Promise((resolve) => running.set(name, resolve)));
  const runningAfter = async (name) => {
    running.get(name)();
    running.delete(name);
    await setImmediate();
    return [...running.keys()];
  };

  expect([...running.keys()]).toEqual(['a1', 'b1']);
  expect(await runningAfter('b1')).toEqual(['a1', 'c1']);
  expect(await runningAfter('c1')).toEqual(['a1']);
  expect(await runningAfter('a1')).toEqual(['a2']);
  expect(await runningAfter('a2')).toEqual([]);
});

test('a full member or group is refused, and others are still taken', async () => {
  const { served, add, addMany, finish } = busyQueue();
  const taken = addMany('a1', 49);
  expect(await add('a1')).toBe('429 too_many_waiting');
  taken.push(...addMany('a2', 50));
  expect(await add('a3')).toBe('429 too_busy');
  taken.push(...['b1', 'c1', 'd1', 'e1'].flatMap((name) => addMany(name, 50)));
  expect(await add('f1')).toBe('429 too_busy');

  finish();
  await Promise.all([...taken]);
  await add('a1');
  expect(served).toHaveLength(300);
});

test('work that has waited two minutes is refused and never runs', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { served, add, finish } = busyQueue();
  const early = add('b1');
  vi.advanceTimersByTime(119_000);
  const late = add('c1');
  vi.advanceTimersByTime(1000);
  expect(await early).toBe('429 too_busy');
  finish();
  await late;
  expect(served).toEqual(['c1']);
});

test('work that fails passes the turn on', async () => {
  const { queue, served, add, finish } = busyQueue();
  const failing = queue.run(partyNamed('b1'), () => Promise.reject(new Error('Failed')));
  const next = add('c1');
  finish();
  await expect(failing).rejects.toThrow('Failed');
  await next;
  expect(served).toEqual(['c1']);
});
