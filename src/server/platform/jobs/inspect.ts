import { and, count, desc, eq, inArray, notLike, sql } from 'drizzle-orm';
import { queuedJobs, queues } from '../../schema/jobs';
import type { Transaction } from '../context';
import { notFound } from '../refusal';

export interface JobsReport {
  queues: { name: string; waiting: number; active: number; failed: number }[];
  failures: { id: string; queue: string; failedAt: Date | null; error: string }[];
}

const hasFailed = eq(queuedJobs.state, 'failed');

export async function inspectJobs({ db }: Transaction): Promise<JobsReport> {
  return {
    queues: await db
      .select({
        name: queues.name,
        waiting: count(
          sql`case when ${inArray(queuedJobs.state, ['created', 'retry'])} then 1 end`,
        ),
        active: count(sql`case when ${eq(queuedJobs.state, 'active')} then 1 end`),
        failed: count(sql`case when ${hasFailed} then 1 end`),
      })
      .from(queues)
      .leftJoin(queuedJobs, eq(queuedJobs.name, queues.name))
      .where(notLike(queues.name, '%pgboss%'))
      .groupBy(queues.name)
      .orderBy(queues.name),
    failures: await db
      .select({
        id: queuedJobs.id,
        queue: queuedJobs.name,
        failedAt: queuedJobs.completedOn,
        error: sql<string>`coalesce(output->>'message', output->'value'->>'message', '')`,
      })
      .from(queuedJobs)
      .where(hasFailed)
      .orderBy(desc(queuedJobs.completedOn))
      .limit(50),
  };
}

export function countFailedJobs({ db }: Transaction): Promise<number> {
  return db.$count(queuedJobs, hasFailed);
}

/** Gives a job that ran out of attempts one more. */
export async function retryJob({ db }: Transaction, id: string): Promise<void> {
  const retried = await db
    .update(queuedJobs)
    .set({ state: 'retry', retryLimit: sql`${queuedJobs.retryLimit} + 1` })
    .where(and(eq(queuedJobs.id, id), hasFailed))
    .returning({ id: queuedJobs.id });
  if (retried.length === 0) throw notFound();
}
