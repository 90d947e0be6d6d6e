import {
  bigint,
  boolean,
  date,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { CARD_TYPES } from '../../shared/payments/bins/schemas';
import { FOREIGN_CURRENCIES, RATE_SOURCES } from '../../shared/accounting/exchange-rates/schemas';
import { COLLECTORS } from '../../shared/accounting/ledger/schemas';
import {
  GATEWAYS,
  type InstalmentRow,
  TERMINAL_MODES,
} from '../../shared/payments/terminals/schemas';
import { TRIAL_CALLBACKS, TRIAL_STATUSES } from '../../shared/payments/terminals/trial-payments';
import {
  TRANSACTION_KINDS,
  TRANSACTION_PROBLEMS,
  TRANSACTION_STATUSES,
} from '../../shared/payments/transactions/schemas';
import { CURRENCIES } from '../../shared/money';
import { MOMENT, recordColumns, versionedColumns } from './columns';

export const banks = pgTable('banks', {
  ...versionedColumns,
  name: text().notNull(),
  code: text().notNull(),
  swift: text(),
  country: text().notNull(),
  programme: text(),
  active: boolean().notNull(),
});
export type BankRow = typeof banks.$inferSelect;

export const bins = pgTable('bins', {
  ...versionedColumns,
  prefix: text().notNull(),
  prefixEnd: text(),
  bankId: uuid(),
  issuer: text(),
  scheme: text(),
  type: text({ enum: CARD_TYPES }).notNull(),
  commercial: boolean().notNull(),
});
export type BinRow = typeof bins.$inferSelect;

export const exchangeRates = pgTable('exchange_rates', {
  id: uuid().primaryKey().defaultRandom(),
  currency: text({ enum: FOREIGN_CURRENCIES }).notNull(),
  date: date().notNull(),
  rate: bigint({ mode: 'number' }).notNull(),
  source: text({ enum: RATE_SOURCES }).notNull(),
});

export const terminals = pgTable('terminals', {
  ...versionedColumns,
  organizationId: uuid(),
  name: text().notNull(),
  gateway: text({ enum: GATEWAYS }).notNull(),
  bankId: uuid(),
  mode: text({ enum: TERMINAL_MODES }).notNull(),
  currencies: text({ enum: CURRENCIES }).array().notNull(),
  instalments: jsonb().$type<InstalmentRow[]>().notNull(),
  isDefault: boolean().notNull(),
  active: boolean().notNull(),
  apiUrl: text().notNull(),
  pageUrl: text(),
  clientId: text(),
  apiUser: text(),
  sealedSecrets: text().notNull(),
});
export type TerminalRow = typeof terminals.$inferSelect;

export const cardTransactions = pgTable('card_transactions', {
  ...recordColumns,
  ordinal: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  kind: text({ enum: TRANSACTION_KINDS }).notNull(),
  chargeId: uuid(),
  terminalId: uuid().notNull(),
  terminalName: text().notNull(),
  isTest: boolean().notNull(),
  collector: text({ enum: COLLECTORS }).notNull(),
  status: text({ enum: TRANSACTION_STATUSES }).notNull(),
  amount: bigint({ mode: 'number' }).notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  cardTotal: bigint({ mode: 'number' }).notNull(),
  cardCurrency: text({ enum: CURRENCIES }).notNull(),
  surcharge: bigint({ mode: 'number' }).notNull(),
  rate: bigint({ mode: 'number' }),
  instalments: integer().notNull(),
  token: text(),
  reference: text(),
  firstDigits: text(),
  lastDigits: text(),
  isClaimed: boolean().notNull().default(false),
  /** A person said that it succeeded, and the start of their reason is its `reference`. */
  isSettledByHand: boolean().notNull().default(false),
  voided: boolean().notNull().default(false),
  tellsGuest: boolean().notNull().default(false),
  /** The refund is only for an overpayment, and no call for it has gone unanswered. */
  isWithdrawable: boolean().notNull().default(false),
  problem: text({ enum: TRANSACTION_PROBLEMS }),
  answer: text(),
  isTask: boolean().notNull().default(false),
  dueAt: timestamp(MOMENT),
});
export type CardRow = typeof cardTransactions.$inferSelect;

export const trialPayments = pgTable('trial_payments', {
  ...recordColumns,
  ordinal: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
  organizationId: uuid(),
  terminalId: uuid().notNull(),
  amount: bigint({ mode: 'number' }).notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  instalments: integer().notNull(),
  status: text({ enum: TRIAL_STATUSES }).notNull(),
  handover: jsonb().$type<{ url: string; fields?: Record<string, string> }>(),
  token: text(),
  callback: text({ enum: TRIAL_CALLBACKS }),
  answer: text(),
});
export type TrialRow = typeof trialPayments.$inferSelect;
