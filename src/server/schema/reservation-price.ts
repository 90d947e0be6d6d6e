import { bigint, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Adjustment } from '../../shared/booking/reservations/adjustments';
import type { SoldTerms } from '../../shared/booking/reservations/sold-terms';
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
  adjustments: jsonb().$type<Adjustment[]>().notNull().default([]),
  cancellationPolicy: jsonb().$type<CancellationPolicy>().notNull(),
  terms: jsonb().$type<SaleTerms>(),
  retained: bigint({ mode: 'number' }).notNull().default(0),
  waived: bigint({ mode: 'number' }).notNull().default(0),
  charged: bigint({ mode: 'number' }).notNull(),
  partnerTerms: jsonb().$type<PartnerTerms>(),
};

/** One row for each reservation. Only a change reads it, so it is kept out of the rows that lists scan. */
export const reservationTerms = pgTable('reservation_terms', {
  reservationId: uuid().primaryKey(),
  organizationId: uuid().notNull(),
  soldTerms: jsonb().$type<SoldTerms>().notNull(),
});
