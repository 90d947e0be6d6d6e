import { holdEnd } from '../../../../shared/booking/reservations/hold-end';
import { FULL_REFUND } from '../../../../shared/booking/reservations/bill';
import { priceSale } from '../../../../shared/booking/reservations/price-sale';
import type { ReservationInput } from '../../../../shared/booking/reservations/schemas';
import { HOLD_MINUTES, reservationStates } from '../../../../shared/booking/reservations/states';
import { after, MINUTE } from '../../../../shared/dates';
import { formatMoney } from '../../../../shared/format';
import { localeOf } from '../../../../shared/language';
import { defineMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import type { Sale } from '../../../../shared/offer/availability/on-sale';
import { unanswered } from '../../../../shared/offer/availability/questions';
import { listPrice } from '../../../../shared/offer/pricing/quote-adjustments';
import type { Quote } from '../../../../shared/offer/pricing/schemas';
import type { Transaction } from '../../../platform/context';
import { orderedId } from '../../../platform/ordered-id';
import type { Happening } from '../../../platform/history';
import { conflict, invalid } from '../../../platform/refusal';
import type { StoredOffer } from '../../offer/availability/offer';
import { keyOf } from '../../offer/products/record';
import { claimsFor } from './claims';
import { detailColumns, detailSnapshot, PERSONAL_FIELDS, pickUpColumns } from './details';
import { optionEndOf } from './option';
import { type ImportedSale, importedIn, type Origin, originColumns, partnerIn } from './origin';
import { namesOf } from './record';
import { nextReminder } from './reminders';
import type { Draft } from './store-hold';
import type { Chosen } from '../promo-codes/uses';

/** Decides all that a new reservation stores. Nothing here reads or writes the database. */

export interface Order {
  /** Of the reservation that it makes. */
  id: string;
  origin: Origin;
  input: ReservationInput;
  offer: StoredOffer;
}

const priceChanged = defineMessage<{ total: number; currency: Currency }>('price_changed', {
  en: ({ total, currency }) =>
    `The price has changed to ${formatMoney(total, currency, 'en')}. Nothing was booked.`,
  tr: ({ total, currency }) =>
    `Fiyat ${formatMoney(total, currency, 'tr')} olarak değişti. Rezervasyon yapılmadı.`,
});

function checkExpectedPrice({ total, currency }: Quote, { expectedPrice }: ReservationInput): void {
  if (expectedPrice && (expectedPrice.total !== total || expectedPrice.currency !== currency)) {
    throw conflict(priceChanged({ total, currency }));
  }
}

function expiryOf({ origin, input }: Order, sale: Sale, now: Date): Date {
  if (input.optionUntil) return optionEndOf(input.optionUntil, sale, now);
  // Its departure may have left, and it is confirmed in the same transaction.
  if (input.walkUp || importedIn(origin)) return after(now, HOLD_MINUTES * MINUTE);
  return holdEnd(sale, now, partnerIn(origin)?.holdMinutes ?? HOLD_MINUTES);
}

/** A sale with no known day of booking was made no later than its departure. */
function bookedAt(imported: ImportedSale, { startsAt }: Sale, now: Date): Date {
  const moment = imported.bookedAt ?? startsAt;
  return moment < now ? moment : now;
}

function historyOf({ origin, input, offer }: Order, row: Draft['reservation']): Happening[] {
  const { date, time, guestCount, currency } = row;
  const reason = input.priceOverride?.reason;
  const booked = {
    action: 'create',
    reason,
    personal: PERSONAL_FIELDS,
    after: {
      product: offer.product.name,
      date,
      time,
      guestCount,
      price: { amount: row.total, currency },
      listPrice: reason ? { amount: listPrice(row.quote), currency } : null,
      promoCode: input.promoCode ?? null,
      optionUntil: row.isOption ? row.expiresAt?.toISOString() : null,
      ...detailSnapshot(row),
    },
  };
  if (importedIn(origin)) return [booked, { action: 'import' }];
  return input.walkUp ? [booked, { action: 'walk_up', reason: input.walkUp.reason }] : [booked];
}

/** GetYourGuide's and Viator's own policies decide what their guests may cancel, also when staff enter it. */
const FREE_UNTIL_START = [{ hoursBefore: 0, refund: FULL_REFUND }];

/** `sale` is on sale. */
export function draftHold(
  { now, language }: Pick<Transaction, 'now' | 'language'>,
  order: Order,
  sale: Sale,
  promo?: Chosen,
): Draft {
  const { origin, input, offer } = order;
  const { product } = offer;
  const partner = partnerIn(origin);
  const imported = importedIn(origin);
  if (!sale.quote || !sale.slot) throw new Error('What is on sale has a quote and a pool');

  const missing = input.answerLater ? [] : unanswered(product.questions, input);
  if (missing.length > 0) throw invalid(missing);
  checkExpectedPrice(sale.quote, input);

  const { columns: price, soldTerms } = priceSale(
    offer,
    { packageId: input.packageId, occasion: sale.occasion, quote: sale.quote },
    { partnerTerms: partner?.connection, override: input.priceOverride, promo },
  );

  const row = {
    ...originColumns(origin),
    ...keyOf(product),
    ...price,
    ...(partner &&
      partner.connection.protocol !== 'OCTO' && { cancellationPolicy: FREE_UNTIL_START }),
    ...pickUpColumns(product, offer.startPoints, input.pickUpPlaceId),
    ...detailColumns(input),
    id: order.id,
    status: reservationStates.initial,
    packageId: input.packageId,
    date: input.date,
    time: input.time,
    timeZone: product.timeZone,
    openingDate: sale.openingDate,
    startsAt: sale.startsAt,
    lastEntryAt: sale.lastEntryAt,
    expiresAt: expiryOf(order, sale, now),
    isOption: input.optionUntil !== undefined,
    isWalkUp: input.walkUp !== undefined,
    guestCount: input.guests.length,
    guestNames: namesOf(input.guests),
    seats: sale.seats,
    locale: input.locale ?? localeOf(language),
    createdAt: partner?.heldSince ?? (imported ? bookedAt(imported, sale, now) : now),
    updatedAt: now,
  };
  return {
    reservation: { ...row, remindAt: nextReminder(row, now) },
    soldTerms,
    claims: claimsFor({ ...row, agentId: input.agent?.id ?? null }, sale.slot.pool),
    guests: sale.guests.map((guest, ordinal) => ({
      ...guest,
      id: orderedId(now),
      ...partner?.guests?.[ordinal],
      organizationId: row.organizationId,
      reservationId: row.id,
      ordinal,
    })),
    history: historyOf(order, row),
    promo,
  };
}
