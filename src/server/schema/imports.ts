import { integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { IMPORT_KINDS } from '../../shared/console/imports/kinds';
import type { RawCell } from '../../shared/console/imports/read-value';
import {
  IMPORT_STATUSES,
  type ImportCounts,
  type ImportOptions,
  type ImportQuestion,
  ROW_OUTCOMES,
  type RowChange,
} from '../../shared/console/imports/schemas';
import { LANGUAGES } from '../../shared/language';
import { recordColumns } from './columns';

export const imports = pgTable('imports', {
  ...recordColumns,
  organizationId: uuid(),
  actorId: uuid().notNull(),
  language: text({ enum: LANGUAGES }).notNull(),
  kind: text({ enum: IMPORT_KINDS }).notNull(),
  fileName: text().notNull(),
  status: text({ enum: IMPORT_STATUSES }).notNull(),
  headings: jsonb().$type<string[]>().notNull(),
  samples: jsonb().$type<string[]>().notNull(),
  options: jsonb().$type<ImportOptions>().notNull(),
  questions: jsonb().$type<ImportQuestion[]>().notNull().default([]),
  rows: integer().notNull(),
  counts: jsonb().$type<ImportCounts>().notNull(),
  mailLimited: integer().notNull().default(0),
  pass: integer().notNull().default(0),
});
export type ImportRow = typeof imports.$inferSelect;

export const importRows = pgTable('import_rows', {
  organizationId: uuid(),
  importId: uuid().notNull(),
  number: integer().notNull(),
  cells: jsonb().$type<RawCell[]>().notNull(),
  pass: integer().notNull().default(0),
  outcome: text({ enum: ROW_OUTCOMES }),
  errors: jsonb().$type<string[]>(),
  changes: jsonb().$type<RowChange[]>(),
});
