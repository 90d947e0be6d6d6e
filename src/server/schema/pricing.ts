import { bigint, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { CHANNELS } from '../../shared/channels';
import { GUEST_TYPES } from '../../shared/offer/products/enums';
import { CURRENCIES } from '../../shared/money';
import { productPartColumns } from './columns';

export const priceContracts = pgTable('price_contracts', {
  ...productPartColumns,
  name: text().notNull(),
  startDate: date().notNull(),
  endDate: date().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  taxRate: integer().notNull(),
  priority: integer().notNull(),
  channel: text({ enum: CHANNELS }),
});
export type PriceContractRow = typeof priceContracts.$inferSelect;

export const rates = pgTable('rates', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  priceContractId: uuid().notNull(),
  packageId: uuid().notNull(),
  guestType: text({ enum: GUEST_TYPES }),
  minParty: integer().notNull(),
  groupSize: integer(),
  label: text(),
  weekdays: integer().array(),
  fromTime: text(),
  toTime: text(),
  amount: bigint({ mode: 'number' }).notNull(),
  ordinal: integer().notNull(),
});
