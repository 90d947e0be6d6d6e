import { bigint, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import {
  COLLECTORS,
  LEDGER_ACCOUNTS,
  LEDGER_EVENTS,
  PAYMENT_METHODS,
} from '../../shared/features/payments/schemas';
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
  authorName: text(),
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
  at: timestamp(MOMENT).notNull(),
});
export type LedgerRow = typeof ledgerLines.$inferSelect;
