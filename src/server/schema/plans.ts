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
import { ENTRY_STATUSES } from '../../shared/catalogue/dictionaries/states';
import { PLAN_PERIODS, type Limits } from '../../shared/suppliers/plans/schemas';
import { PACKAGE_TYPES } from '../../shared/package-types';
import { CURRENCIES } from '../../shared/money';
import { MOMENT, versionedColumns } from './columns';

const pricedColumns = {
  type: text({ enum: PACKAGE_TYPES }).notNull(),
  price: bigint({ mode: 'number' }).notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  period: text({ enum: PLAN_PERIODS }).notNull(),
};

export const plans = pgTable('plans', {
  ...versionedColumns,
  ...pricedColumns,
  name: text().notNull(),
  description: text(),
  limits: jsonb().$type<Limits>().notNull(),
  isDefault: boolean().notNull(),
  status: text({ enum: ENTRY_STATUSES }).notNull(),
});
export type PlanRow = typeof plans.$inferSelect;

export const subscriptions = pgTable('subscriptions', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid().notNull(),
  planId: uuid().notNull(),
  ...pricedColumns,
  quantity: integer().notNull(),
  startedAt: timestamp(MOMENT).notNull(),
  endedAt: timestamp(MOMENT),
  periodsCharged: integer().notNull().default(0),
  billedFrom: timestamp(MOMENT),
  credited: bigint({ mode: 'number' }),
});
export type SubscriptionRow = typeof subscriptions.$inferSelect;
