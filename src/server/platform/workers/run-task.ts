import path from 'node:path';
import { packageRoot } from '../package-root';
import { invalidAt, Refusal } from '../refusal';
import { FairQueue } from './fair-queue';
import type { Sendable } from './parts';
import type { Party } from './party';
import { type Lane, LANE_MEGABYTES, type Task } from './task';
import { LimitPassed, WorkerProcess } from './worker-process';

/** A server that runs from the source uses the built worker too, which starts four times as fast. */
const ENTRY = path.join(packageRoot, 'dist/server/worker.js');

/** Documents are asked for seldom, so their worker soon gives its memory back. */
const IDLE_SECONDS: Partial<Record<Lane, number>> = { documents: 10 };

/**
 * The queues are in memory and not in the database, because their limits protect this process's own
 * machine.
 */
const lanes: Partial<Record<Lane, { queue: FairQueue; worker: WorkerProcess }>> = {};

/**
 * Runs a task in its lane's worker process when the party's turn comes. `input` is called only
 * then, so that a waiting task uses little memory. Never call this inside a transaction.
 */
export async function runTask<Input, Output>(
  { name, lane, seconds, tooHeavy }: Task<Input, Output>,
  party: Party,
  input: () => NoInfer<Sendable<Input>> | Promise<NoInfer<Sendable<Input>>>,
): Promise<Output> {
  const megabytes = LANE_MEGABYTES[lane];
  const { queue, worker } = (lanes[lane] ??= {
    queue: new FairQueue(),
    worker: new WorkerProcess(ENTRY, megabytes, IDLE_SECONDS[lane]),
  });
  try {
    const run = async (): Promise<unknown> => worker.run({ name, input: await input() }, seconds);
    return (await queue.run(party, run)) as Output;
  } catch (error) {
    if (!(error instanceof LimitPassed)) throw error;
    const { path: field, message } = tooHeavy({ seconds, megabytes });
    throw field ? invalidAt(field, message) : new Refusal(422, message);
  }
}
