import { bigint, jsonb, text } from 'drizzle-orm/pg-core';
import { CURRENCIES } from '../../shared/money';
import type { SaleTerms } from '../../shared/suppliers/agreements/schemas';
import type { PartnerTerms } from '../../shared/offer/pricing/net-price';
import type { Quote } from '../../shared/offer/pricing/schemas';
import type { CancellationPolicy } from '../../shared/offer/products/booking-rules';

/** The columns of a reservation that say what it costs. */
export const priceColumns = {
  currency: text({ enum: CURRENCIES }).notNull(),
  total: bigint({ mode: 'number' }).notNull(),
  quote: jsonb().$type<Quote>().notNull(),
  overrideReason: text(),
  cancellationPolicy: jsonb().$type<CancellationPolicy>().notNull(),
  terms: jsonb().$type<SaleTerms>(),
  retained: bigint({ mode: 'number' }).notNull().default(0),
  waived: bigint({ mode: 'number' }).notNull().default(0),
  charged: bigint({ mode: 'number' }).notNull(),
  partnerTerms: jsonb().$type<PartnerTerms>(),
};
