import { bigint, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { HistoryEntry } from '../../shared/api';
import type { Subject } from '../../shared/permissions';
import { MOMENT, searchColumn } from './columns';

export const migrations = pgTable('migrations', {
  name: text().primaryKey(),
  appliedAt: timestamp(MOMENT).notNull(),
});

export const installation = pgTable('installation', {
  key: text().primaryKey(),
  value: text().notNull(),
});

export const history = pgTable('history', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid(),
  subject: text().$type<Subject>().notNull(),
  subjectId: uuid().notNull(),
  subjectName: text().notNull(),
  rootId: uuid().notNull(),
  action: text().notNull(),
  actorId: uuid(),
  actorName: text(),
  reason: text(),
  changes: jsonb().$type<HistoryEntry['changes']>().notNull(),
  at: timestamp(MOMENT).notNull(),
  ...searchColumn,
});

export const idempotencyKeys = pgTable('idempotency_keys', {
  actorId: uuid().notNull(),
  route: text().notNull(),
  key: text().notNull(),
  organizationId: uuid(),
  requestHash: text().notNull(),
  resultId: uuid(),
  createdAt: timestamp(MOMENT).notNull(),
});

export const attempts = pgTable('attempts', {
  name: text().notNull(),
  subjectHash: text().notNull(),
  address: text().notNull(),
  count: integer().notNull(),
  endsAt: timestamp(MOMENT).notNull(),
});
