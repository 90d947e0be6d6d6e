import { integer, jsonb, uuid } from 'drizzle-orm/pg-core';
import type { Commission, NetPrice } from '../../shared/offer/pricing/selling-terms';

/** The columns of an agent, and of a reseller's connection, that hold its terms. */
export const sellingTermsColumns = {
  productIds: uuid().array(),
  commissionRate: integer().notNull(),
  commissions: jsonb().$type<Commission[]>().notNull().default([]),
  netPrices: jsonb().$type<NetPrice[]>().notNull(),
};
