import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { type Part, ReceivedFiles, sendFiles } from './parts';
import { OUT_OF_MEMORY, type Reply, type Request, unpackRefusal } from './protocol';

const MEGABYTE = 1024 * 1024;
const STARTS_WITHIN_MS = 60_000;
const MOST_KEPT_BYTES = 200 * MEGABYTE;

/** A task was ended because it passed its time or its memory. */
export class LimitPassed extends Error {}

interface Child {
  process: ChildProcess;
  exited: Promise<unknown>;
  /** Tells the running task why its process ended. */
  onEnd?: (cause: Error) => void;
}

/**
 * One child process. It is started when it is first needed, kept between tasks, and replaced after
 * it has been ended.
 */
export class WorkerProcess {
  private child?: Child;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    private readonly entry: string,
    private readonly megabytes: number,
    private readonly idleSeconds = 60,
  ) {}

  /** The caller must wait for one task to end before it runs the next. */
  async run(request: Request, seconds: number): Promise<unknown> {
    clearTimeout(this.idleTimer);
    const child = (this.child ??= this.start());
    const outcome = await this.ask(child, request, seconds).catch(async (error: unknown) => {
      await this.end(child);
      throw error;
    });
    // Memory that one task leaves behind would count against the next.
    if (outcome.residentBytes > MOST_KEPT_BYTES) await this.end(child);
    else this.idleTimer = setTimeout(() => void this.end(child), this.idleSeconds * 1000).unref();

    if ('refusal' in outcome) throw unpackRefusal(outcome.refusal);
    if ('error' in outcome) throw outcome.error;
    return outcome.output;
  }

  private start(): Child {
    // Both flags make V8 collect its garbage before the watchdog would count it against the limit.
    const execArgv = [
      `--max-old-space-size=${Math.round(this.megabytes * 0.7)}`,
      '--heap-growing-percent=30',
    ];
    const child = fork(this.entry, [this.megabytes * MEGABYTE, process.pid].map(String), {
      execArgv,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });

    let lastWords = '';
    child.stderr?.on('data', (chunk: Buffer) => {
      lastWords = (lastWords + chunk.toString()).slice(-8000);
    });
    const started: Child = {
      process: child,
      exited: new Promise((resolve) => child.on('exit', resolve).on('error', resolve)),
    };
    const onEnd = (cause: Error): void => {
      if (this.child === started) this.child = undefined;
      started.onEnd?.(cause);
    };
    child.on('error', onEnd).on('close', (code, signal) => {
      // A SIGKILL that Kervan did not send comes from a system that is short of memory.
      const isOutOfMemory = signal === 'SIGKILL' || lastWords.includes(OUT_OF_MEMORY);
      onEnd(
        isOutOfMemory
          ? new LimitPassed()
          : new Error(`A worker process ended with ${signal ?? code}: ${lastWords}`),
      );
    });

    // An idle worker must not keep a command from exiting. During a task, its timer keeps the command alive.
    child.unref();
    child.channel?.unref();
    (child.stderr as Socket | null)?.unref();
    return started;
  }

  private ask(child: Child, request: Request, seconds: number): Promise<Exclude<Reply, 'started'>> {
    let timer: NodeJS.Timeout;
    return new Promise<Exclude<Reply, 'started'>>((resolve, reject) => {
      child.onEnd = reject;
      timer = setTimeout(reject, STARTS_WITHIN_MS, new Error('A worker process did not start'));
      const files = new ReceivedFiles();
      child.process.on('message', (reply: Reply | Part) => {
        if (reply === 'started') {
          clearTimeout(timer);
          timer = setTimeout(reject, seconds * 1000, new LimitPassed());
        } else if ('bytes' in reply) files.add(reply);
        else resolve('output' in reply ? { ...reply, output: files.putInto(reply.output) } : reply);
      });
      // A failure to send is ignored. It happens only if the process is ending, and the `close`
      // event then gives a better cause.
      const send = (message: Request | Part): Promise<unknown> =>
        new Promise((sent) => child.process.send(message, sent));
      sendFiles(request.input, send)
        .then((input) => send({ ...request, input }))
        .catch(reject);
    }).finally(() => {
      clearTimeout(timer);
      child.onEnd = undefined;
      child.process.removeAllListeners('message');
    });
  }

  /**
   * Waits until the process is gone, so that the old and the new process never hold memory at the
   * same time.
   */
  private async end(child: Child): Promise<void> {
    if (this.child !== child) return;
    this.child = undefined;
    child.process.ref();
    child.process.kill('SIGKILL');
    await child.exited;
  }
}
