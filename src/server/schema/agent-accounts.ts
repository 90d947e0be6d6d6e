import { bigint, date, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { DESK_METHODS } from '../../shared/accounting/ledger/schemas';
import { ENTRY_KINDS } from '../../shared/channels/agent-accounts/schemas';
import { CURRENCIES } from '../../shared/money';
import { MOMENT } from './columns';

/** These name an account, as they do in the ledger. The debtor is an agent or a partner. */
const accountColumns = {
  organizationId: uuid().notNull(),
  debtorId: uuid().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
};

export const accountEntries = pgTable('account_entries', {
  /** Also the id of its entry in the ledger. */
  id: uuid().primaryKey(),
  ...accountColumns,
  agentId: uuid(),
  connectionId: uuid(),
  kind: text({ enum: ENTRY_KINDS }).notNull(),
  /** Positive if it raises what the debtor owes. */
  amount: bigint({ mode: 'number' }).notNull(),
  date: date().notNull(),
  /** Set on a transfer, and on its reversal. */
  method: text({ enum: DESK_METHODS }),
  reference: text(),
  note: text(),
  reversesId: uuid(),
  drawerId: uuid(),
  authorId: uuid(),
  authorName: text(),
  createdAt: timestamp(MOMENT).notNull(),
});
export type AccountEntryRow = typeof accountEntries.$inferSelect;

export const accountMatches = pgTable('account_matches', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  ...accountColumns,
  debitId: uuid().notNull(),
  creditId: uuid().notNull(),
  amount: bigint({ mode: 'number' }).notNull(),
});

export const accountConfirmations = pgTable('account_confirmations', {
  id: uuid().primaryKey().defaultRandom(),
  ...accountColumns,
  month: text().notNull(),
  endsAt: timestamp(MOMENT).notNull(),
  lastLineId: bigint({ mode: 'number' }).notNull(),
  closing: bigint({ mode: 'number' }).notNull(),
  authorName: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
});
export type ConfirmationRow = typeof accountConfirmations.$inferSelect;

export const accountDisputes = pgTable('account_disputes', {
  id: uuid().primaryKey().defaultRandom(),
  ...accountColumns,
  lineId: bigint({ mode: 'number' }).notNull(),
  reservationId: uuid(),
  reason: text().notNull(),
  authorName: text().notNull(),
  createdAt: timestamp(MOMENT).notNull(),
  answer: text(),
  answeredBy: text(),
  answeredAt: timestamp(MOMENT),
  answerReadAt: timestamp(MOMENT),
  correctionId: uuid(),
});
