import { bigint, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { PAYOUT_CAUSES, PAYOUT_STATUSES } from '../../shared/accounting/payouts/enums';
import type { Payer } from '../../shared/accounting/payouts/schemas';
import { payoutRunStates } from '../../shared/accounting/payouts/states';
import { CURRENCIES } from '../../shared/money';
import { MOMENT, versionedColumns } from './columns';

export const payingAccounts = pgTable('paying_accounts', {
  ...versionedColumns,
  currency: text({ enum: CURRENCIES }).notNull(),
  legalTitle: text().notNull(),
  iban: text().notNull(),
  swift: text().notNull(),
});

/** The version counts the changes to a run's rows, so an approval is of the rows that were read. */
export const payoutRuns = pgTable('payout_runs', {
  ...versionedColumns,
  reference: text().notNull(),
  month: text().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  status: text().$type<(typeof payoutRunStates.statuses)[number]>().notNull(),
  /** The paying account as it was when the run was made. */
  payer: jsonb().$type<Payer>().notNull(),
  authorId: uuid().notNull(),
  authorName: text().notNull(),
  approverId: uuid(),
  approverName: text(),
  approvedAt: timestamp(MOMENT),
  issuedAt: timestamp(MOMENT),
});
export type PayoutRunRow = typeof payoutRuns.$inferSelect;

export const payouts = pgTable('payouts', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  runId: uuid().notNull(),
  statementId: uuid().notNull(),
  reference: text().notNull(),
  legalTitle: text().notNull(),
  iban: text().notNull(),
  amount: bigint({ mode: 'number' }).notNull(),
  status: text({ enum: PAYOUT_STATUSES }).notNull(),
  /** Why the row was taken out or recalled. */
  cause: text({ enum: PAYOUT_CAUSES }),
  /** Why the bank did not pay. The supplier reads it. */
  reason: text(),
  createdAt: timestamp(MOMENT).notNull(),
});
export type PayoutRow = typeof payouts.$inferSelect;
