import { bigint, boolean, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { CODE_CHANNELS } from '../../shared/booking/promo-codes/schemas';
import { CURRENCIES } from '../../shared/money';
import { versionedColumns } from './columns';

export const promoCodes = pgTable('promo_codes', {
  ...versionedColumns,
  /** Null for the platform's. Whoever owns a code funds it. */
  organizationId: uuid(),
  code: text().notNull(),
  note: text(),
  discountRate: integer(),
  amount: bigint({ mode: 'number' }),
  currency: text({ enum: CURRENCIES }),
  coversExtras: boolean().notNull(),
  productIds: uuid().array(),
  channels: text({ enum: CODE_CHANNELS }).array().notNull(),
  bookedFrom: date(),
  bookedTo: date(),
  travelFrom: date(),
  travelTo: date(),
  minParty: integer(),
  maxParty: integer(),
  maxUses: integer(),
  maxGuests: integer(),
  maxUsesPerEmail: integer(),
  active: boolean().notNull(),
});
export type PromoCodeRow = typeof promoCodes.$inferSelect;

export const promoUses = pgTable('promo_uses', {
  reservationId: uuid().primaryKey(),
  organizationId: uuid().notNull(),
  promoCodeId: uuid().notNull(),
  /** The party that the code was given to. Later changes of the party leave it. */
  guests: integer().notNull(),
  isGivenBack: boolean().notNull().default(false),
});
