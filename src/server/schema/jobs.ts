import { integer, pgSchema, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { MOMENT } from './columns';

/** pg-boss owns these tables; only the columns that Kervan reads are named. */
const pgboss = pgSchema('pgboss');

export const queues = pgboss.table('queue', { name: text().notNull() });

export const queuedJobs = pgboss.table('job', {
  id: uuid().notNull(),
  name: text().notNull(),
  state: text({ enum: ['created', 'retry', 'active', 'completed', 'cancelled', 'failed'] }),
  startAfter: timestamp(MOMENT).notNull(),
  retryLimit: integer().notNull(),
  completedOn: timestamp(MOMENT),
});
