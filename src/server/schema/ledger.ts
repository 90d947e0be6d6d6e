import { bigint, boolean, date, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import {
  COLLECTORS,
  DEBTORS,
  LEDGER_ACCOUNTS,
  LEDGER_EVENTS,
  PAYMENT_METHODS,
} from '../../shared/accounting/ledger/schemas';
import type { Tender } from '../../shared/accounting/ledger/tender';
import { STATEMENT_STATUSES } from '../../shared/accounting/statements/schemas';
import { CURRENCIES } from '../../shared/money';
import { MOMENT } from './columns';

const amountColumns = {
  amount: bigint({ mode: 'number' }).notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
};

export const payments = pgTable('payments', {
  id: uuid().primaryKey().defaultRandom(),
  ordinal: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  kind: text({ enum: ['PAYMENT', 'REFUND'] }).notNull(),
  method: text({ enum: PAYMENT_METHODS }).notNull(),
  collector: text({ enum: COLLECTORS }).notNull(),
  ...amountColumns,
  reference: text(),
  tender: jsonb().$type<Tender>(),
  authorId: uuid(),
  authorName: text(),
  cardTransactionId: uuid(),
  /** Set when the collector is an agent. */
  agentId: uuid(),
  createdAt: timestamp(MOMENT).notNull(),
});
export type PaymentRow = typeof payments.$inferSelect;

export const ledgerLines = pgTable('ledger_lines', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  entryId: uuid().notNull(),
  organizationId: uuid().notNull(),
  reservationId: uuid(),
  event: text({ enum: LEDGER_EVENTS }).notNull(),
  account: text({ enum: LEDGER_ACCOUNTS }).notNull(),
  ...amountColumns,
  month: text().notNull(),
  isLate: boolean().notNull().default(false),
  isGuestsShare: boolean().notNull().default(false),
  /** Who owes a line of GUEST_BALANCE or AGENT_BALANCE. A guest has no id, and is known by the reservation. */
  debtor: text({ enum: DEBTORS }),
  debtorId: uuid(),
  /** Whose cash a line of DRAWER is. */
  drawerId: uuid(),
  note: text(),
  at: timestamp(MOMENT).notNull(),
});
export type LedgerRow = typeof ledgerLines.$inferSelect;

export const statements = pgTable('statements', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  month: text().notNull(),
  status: text({ enum: STATEMENT_STATUSES }).notNull().default('OPEN'),
  carried: bigint({ mode: 'number' }),
  total: bigint({ mode: 'number' }),
  closedAt: timestamp(MOMENT),
  paidAt: timestamp(MOMENT),
  bankReference: text(),
  /** Where a payout went. The organization's IBAN may be another by now. */
  paidIban: text(),
});
export type StatementRow = typeof statements.$inferSelect;

export const statementAdjustments = pgTable('statement_adjustments', {
  id: uuid().primaryKey(),
  organizationId: uuid().notNull(),
  month: text().notNull(),
  ...amountColumns,
  date: date().notNull(),
  reason: text().notNull(),
});
