import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { queuedJobs } from '../../schema/jobs';
import { systemActor } from '../actor';
import { type Clock, systemClock } from '../clock';
import {
  createContext,
  type Job,
  type JobEnvelope,
  type JobSender,
  type Services,
} from '../context';
import type { Connection, Engine } from '../db/engine';
import { describeError, type Logger } from '../log';
import { createLanes } from './lanes';
import { watchWork } from './under-way';
import { startWorker, type Worker } from './worker';

export interface JobQueue extends JobSender {
  startWorkers: (services: Services) => void;
  /** Lets the jobs under way finish. */
  stop: () => Promise<void>;
}

/**
 * A job gets ten attempts over two to four hours. An attempt that has run for five minutes counts
 * as failed, because its process may have died.
 */
const RETRIES = { retryLimit: 9, retryDelay: 15, retryBackoff: true, expireInSeconds: 300 };

/** An organization's transaction may add a job, and can read none. */
const GRANTS = `
  grant usage on schema pgboss to kervan_tenant;
  grant select on pgboss.queue to kervan_tenant;
  grant insert, select (id) on pgboss.job to kervan_tenant`;

const POLL_MS = 2000;

function queuesWithDueJobs({ db }: Connection): Promise<{ name: string }[]> {
  return db
    .selectDistinct({ name: queuedJobs.name })
    .from(queuedJobs)
    .where(sql`${queuedJobs.state} < 'active' and ${queuedJobs.startAfter} < now()`);
}

function adapterFor(engine: Engine): PgBoss.Db {
  return {
    executeSql: (text, values?: unknown[]) =>
      engine.connect(async ({ query, script }) => {
        if (values?.length) return { rows: await query(text, values) };
        try {
          return { rows: await script(text) };
        } catch (error) {
          // pg-boss's scripts open a transaction of their own, which a failure leaves open.
          await script('rollback');
          throw error;
        }
      }),
  };
}

export async function openJobQueue(
  engine: Engine,
  jobs: readonly Job<never>[],
  log: Logger,
  clock: Clock = systemClock,
): Promise<JobQueue> {
  // Work is tracked here, because pg-boss stops without waiting for its own queries, and does not
  // know which jobs are running.
  const { track, drained } = watchWork();
  const adapter = adapterFor(engine);
  const boss = new PgBoss({
    db: { executeSql: (text, values) => track(adapter.executeSql(text, values)) },
    archiveFailedAfterSeconds: 30 * 24 * 60 * 60,
    // pg-boss fires schedules by the system's time. Under a test's clock they would fire at
    // arbitrary moments, so they are off.
    schedule: clock === systemClock,
  });
  const logFailure = (err: unknown): void => log.error({ err }, 'The job queue failed');
  boss.on('error', logFailure);
  await boss.start();
  const [queues, schedules] = [await boss.getQueues(), await boss.getSchedules()];
  for (const { name, schedule } of jobs) {
    if (!queues.some((queue) => queue.name === name)) await boss.createQueue(name);
    if (schedule && schedules.find((each) => each.name === name)?.cron !== schedule) {
      const envelope: JobEnvelope = { scope: { kind: 'unrestricted' }, payload: null };
      await boss.schedule(name, schedule, envelope, { retryLimit: 0 });
    }
  }
  await engine.connect(({ script }) => script(GRANTS));

  const workers = new Map<string, Worker>();
  const lanes = createLanes();
  let poller: Worker | undefined;
  let pollTimer: NodeJS.Timeout | undefined;

  async function run(
    services: Services,
    job: Job<never>,
    { id, name, data, retryCount, retryLimit }: PgBoss.JobWithMetadata<JobEnvelope>,
  ): Promise<void> {
    const context = createContext(services, systemActor(data.scope), 'en');
    try {
      await job.run(context, data.payload as never, { isLast: retryCount >= retryLimit });
    } catch (err) {
      log.warn({ err, job: name, id }, 'A job failed');
      // The error itself is not stored, since its cause holds the query's bound values.
      await boss.fail(name, id, { message: describeError(err) });
      return;
    }
    await boss.complete(name, id);
  }

  async function takeNext(services: Services, job: Job<never>): Promise<boolean> {
    const [next] = await boss.fetch<JobEnvelope>(job.name, { includeMetadata: true });
    if (!next) return false;
    const running = track(run(services, job, next)).catch(logFailure);
    if (!job.usesLanes) await running;
    return true;
  }

  /** One query for all queues finds the jobs that are retried, scheduled or from another process. */
  async function wakeForDueJobs(): Promise<false> {
    const due = await engine
      .connect(queuesWithDueJobs)
      // The next poll tries again. Requests and pg-boss's upkeep report a database that is down.
      .catch(() => []);
    for (const { name } of due) workers.get(name)?.wake();
    return false;
  }

  return {
    wake: (name) => workers.get(name)?.wake(),
    inLane: lanes.inLane,
    async send(name, envelope, query) {
      const db: PgBoss.Db = {
        executeSql: async (text, values) => ({ rows: await query(text, values) }),
      };
      const id = await boss.send(name, envelope, { ...RETRIES, db });
      if (id === null) throw new Error(`The job ${name} is not registered`);
    },
    startWorkers(services) {
      for (const job of jobs)
        workers.set(
          job.name,
          startWorker(() => takeNext(services, job)),
        );
      poller = startWorker(wakeForDueJobs);
      poller.wake();
      pollTimer = setInterval(poller.wake, POLL_MS);
    },
    async stop() {
      lanes.close();
      clearInterval(pollTimer);
      await poller?.stop();
      await Promise.all([...workers.values()].map((worker) => worker.stop()));
      await boss.stop({ timeout: 20_000 });
      await drained();
    },
  };
}
