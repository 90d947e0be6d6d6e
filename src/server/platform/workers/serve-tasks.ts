import { writeFile } from 'node:fs/promises';
import { getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../refusal';
import { type Part, ReceivedFiles, sendFiles } from './parts';
import { OUT_OF_MEMORY, type Outcome, packRefusal, type Reply, type Request } from './protocol';
import type { Task } from './task';

/** The code that runs inside a worker process. */

/**
 * Kills the worker when it passes its memory limit or the server dies. It runs in its own thread,
 * because a task may never yield. It measures the whole process, since V8's heap limit does not
 * count sharp's memory.
 *
 * The server's death shows as a change of the parent's process id. On Windows the id does not
 * change, but there Node ends its child processes itself.
 */
const WATCHDOG = `
  const { mostBytes, parentId } = require('node:worker_threads').workerData;
  setInterval(() => {
    if (process.ppid === parentId && process.memoryUsage.rss() <= mostBytes) return;
    try {
      require('node:fs').writeSync(2, '${OUT_OF_MEMORY}');
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }, 20);`;

type AnyTask = Task<never, unknown>;

function reply(message: Reply | Part): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function perform(tasks: AnyTask[], { name, input }: Request): Promise<Outcome> {
  try {
    const work = await tasks.find((task) => task.name === name)?.load();
    if (!work) throw new Error(`The worker has no task named ${name}`);
    await reply('started');
    return { output: await sendFiles(await work(input as never), reply) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: packRefusal(error) };
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }
}

export function serveTasks(tasks: AnyTask[]): void {
  const [mostBytes, parentId] = process.argv.slice(2).map(Number);
  // When the cores are busy, requests go first. Threads that start from here on inherit this.
  setPriority(Math.max(getPriority(), 5));
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: { mostBytes, parentId } }).unref();

  // When memory runs out, Linux then ends this process and not the server. Other systems have no such file.
  if (process.platform === 'linux') writeFile('/proc/self/oom_score_adj', '1000').catch(() => {});

  // Ctrl-C and systemd signal the workers too. A worker ignores that, because the server still
  // needs it to finish the requests under way.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

  const files = new ReceivedFiles();
  process.on('message', (message: Request | Part) => {
    if ('bytes' in message) return files.add(message);
    const request = { ...message, input: files.putInto(message.input) };
    void perform(tasks, request).then((outcome) =>
      reply({ ...outcome, residentBytes: process.memoryUsage.rss() }),
    );
  });
}
