import {
  bigint,
  boolean,
  integer,
  jsonb,
  pgTable,
  text,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import type { DeskRate } from '../../shared/accounting/ledger/tender';
import { CURRENCIES } from '../../shared/money';
import type { TaxShare } from '../../shared/offer/pricing/tax';
import { MOVE_KINDS } from '../../shared/payments/cash/drawer-schemas';
import { MOMENT } from './columns';

export const cashSettings = pgTable('cash_settings', {
  organizationId: uuid().primaryKey(),
  rates: jsonb().$type<DeskRate[]>().notNull().default([]),
  ratesVersion: integer().notNull().default(1),
  guidesCollect: boolean().notNull().default(false),
  opensDrawers: boolean().notNull().default(false),
});

export const drawers = pgTable('drawers', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  /** Null once the person has been deleted. */
  holderId: uuid(),
  holderName: text().notNull(),
  version: integer().notNull().default(1),
  openedAt: timestamp(MOMENT).notNull(),
  closedAt: timestamp(MOMENT),
  closedBy: text(),
  note: text(),
});
export type DrawerRow = typeof drawers.$inferSelect;

export const drawerMoves = pgTable('drawer_moves', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  drawerId: uuid().notNull(),
  kind: text({ enum: MOVE_KINDS }).notNull(),
  amount: bigint({ mode: 'number' }).notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  note: text(),
  paymentId: uuid(),
  otherDrawerId: uuid(),
  authorName: text(),
  at: timestamp(MOMENT).notNull(),
});

export const earlierTaxShares = pgTable('earlier_tax_shares', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  organizationId: uuid().notNull(),
  reservationId: uuid().notNull(),
  shares: jsonb().$type<TaxShare[]>().notNull(),
  replacedAt: timestamp(MOMENT).notNull(),
});
