import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LimitPassed, WorkerProcess } from './worker-process';

const ENTRY = path.resolve('tests/support/trial-worker.js');
const worker = new WorkerProcess(ENTRY, 256);

/** The default time is longer than a test may take, so only another limit can end the task. */
const run = (name, seconds = 600) => worker.run({ name, input: null }, seconds);

/** A process that has ended may stay listed as a zombie until it is reaped. */
const isRunning = (id) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(id)]).stdout.toString());

const parentThat = (code) => [
  '--import=tsx',
  '--input-type=module',
  '--eval',
  `import { WorkerProcess } from './src/server/platform/workers/worker-process.ts';
   const worker = new WorkerProcess(${JSON.stringify(ENTRY)}, 256); ${code}`,
];

test('a worker is kept for the next task, also after a task has thrown', async () => {
  const id = await run('id');
  await expect(run('fail')).rejects.toThrow('A bug');
  expect([await run('id'), isRunning(id)]).toEqual([id, true]);
  expect(id).not.toBe(process.pid);
});

test.each([
  ['spin', 0.2],
  ['fillHeap', undefined],
  ['fillNativeMemory', undefined],
])('the task %s is ended at its limit, and the next gets a new process', async (name, seconds) => {
  const id = await run('id');
  await expect(run(name, seconds)).rejects.toBeInstanceOf(LimitPassed);
  expect(isRunning(id)).toBe(false);
  expect(await run('id')).not.toBe(id);
});

test('a crash is an error, and is not blamed on a limit', async () => {
  await expect(run('exit')).rejects.toThrow('A worker process ended with 3');
});

test('a command waits for its task, exits by itself, and leaves no worker', async () => {
  const id = Number(
    execFileSync(
      process.execPath,
      parentThat(`console.log(String(await worker.run({ name: 'id' }, 600)))`),
      {
        timeout: 50_000,
      },
    ),
  );
  expect(id).toBeGreaterThan(0);
  await expect.poll(() => isRunning(id)).toBe(false);
});

test('a worker in an endless loop ends when its server is killed', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'kervan-worker-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = path.join(folder, 'id');
  const parent = spawn(
    process.execPath,
    parentThat(`await worker.run({ name: 'spin', input: ${JSON.stringify(file)} }, 60)`),
  );
  await expect.poll(() => readFile(file, 'utf8')).toMatch(/\d/);
  const id = await readFile(file, 'utf8');
  expect(isRunning(id)).toBe(true);

  parent.kill('SIGKILL');
  await once(parent, 'exit');
  await expect.poll(() => isRunning(id)).toBe(false);
});
