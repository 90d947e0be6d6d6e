import { randomInt } from 'node:crypto';
import type { Channel } from '../../../../shared/channels';
import { atNetPrice } from '../../../../shared/offer/pricing/net-price';
import { listPrice, overridden } from '../../../../shared/offer/pricing/kept-prices';
import type { Quote } from '../../../../shared/offer/pricing/schemas';
import { departureParams } from '../../../../shared/offer/quota/departure-text';
import { sharesOf } from '../../../../shared/booking/reservations/bill';
import { holdEnd } from '../../../../shared/booking/reservations/hold-end';
import type { ReservationInput } from '../../../../shared/booking/reservations/schemas';
import type { PriceOverride } from '../../../../shared/booking/reservations/price-schemas';
import {
  HOLD_MINUTES,
  REFERENCE_LENGTH,
  reservationStates,
} from '../../../../shared/booking/reservations/states';
import {
  assessSale,
  type Offer,
  type SaleRequest,
} from '../../../../shared/offer/availability/on-sale';
import { unanswered } from '../../../../shared/offer/availability/questions';
import { nextFreeDeparture, soldOut } from '../../../../shared/offer/availability/reasons';
import { formatMoney } from '../../../../shared/format';
import { localeOf } from '../../../../shared/language';
import { defineMessage, type Finding, type Message } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { conflict, forbidden, invalid, type Refusal } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import type { ConnectionRow } from '../../../schema/partners';
import { packages } from '../../../schema/products';
import { guests, type ReservationRow, reservations } from '../../../schema/reservations';
import { findPart, type ProductKey } from '../../offer/products/record';
import { claimSeats, takeSeats } from '../../offer/quota/seats';
import { nextFree } from '../../offer/availability/next-free';
import { lockOffer, loadOffer } from '../../offer/availability/offer';
import { detailColumns, detailSnapshot, PERSONAL_FIELDS, pickUpColumns } from './details';
import { reservationMachineWith } from './machine';
import { namesOf, storeExtras } from './record';
import { recordReservationChange } from './domain-events';

/** No vowels, so that no word is spelled, and no 0, 1 or L, which are misread. */
const REFERENCE_CHARACTERS = '23456789BCDFGHJKMNPRSTVYZ';

const priceChanged = defineMessage<{ total: number; currency: Currency }>('price_changed', {
  en: ({ total, currency }) =>
    `The price has changed to ${formatMoney(total, currency, 'en')}. Nothing was booked.`,
  tr: ({ total, currency }) =>
    `Fiyat ${formatMoney(total, currency, 'tr')} olarak değişti. Rezervasyon yapılmadı.`,
});

function newReference(): string {
  return Array.from({ length: REFERENCE_LENGTH }, () =>
    REFERENCE_CHARACTERS.charAt(randomInt(REFERENCE_CHARACTERS.length)),
  ).join('');
}

async function insertWithReference(
  tx: Transaction,
  values: Omit<typeof reservations.$inferInsert, 'reference'>,
): Promise<ReservationRow> {
  const [row] = await tx.db
    .insert(reservations)
    .values({ ...values, reference: newReference() })
    .onConflictDoNothing({ target: reservations.reference })
    .returning();
  return row ?? insertWithReference(tx, values);
}

function checkExpectedPrice({ total, currency }: Quote, { expectedPrice }: ReservationInput): void {
  if (expectedPrice && (expectedPrice.total !== total || expectedPrice.currency !== currency)) {
    throw conflict(priceChanged({ total, currency }));
  }
}

export function checkMayOverride(
  { actor }: Transaction,
  override: PriceOverride | undefined,
): void {
  if (override && actor.ability.cannot('create', 'PriceOverride')) throw forbidden();
}

async function recordBooking(tx: Transaction, row: ReservationRow, product: string): Promise<void> {
  const { date, time, guestCount, currency, overrideReason: reason } = row;
  const listed = reason ? { amount: listPrice(row.quote), currency } : null;
  await recordReservationChange(
    tx,
    row,
    {
      action: 'create',
      reason,
      personal: PERSONAL_FIELDS,
      after: {
        product,
        date,
        time,
        guestCount,
        price: { amount: row.total, currency },
        listPrice: listed,
        ...detailSnapshot(row),
      },
    },
    [date],
  );
}

/** A departure that cannot take the party is refused with the next ones that can. */
async function refusalWithRoom(
  tx: Transaction,
  key: ProductKey,
  request: SaleRequest,
  reasons: Finding[],
  why: Message,
): Promise<Refusal> {
  const free = await nextFree(tx, key, request);
  return conflict(why, [
    ...reasons,
    ...free.map((each) => ({ message: nextFreeDeparture(departureParams(each)) })),
  ]);
}

/** How a partner's booking differs. It is charged the net price. */
export interface PartnerSale extends Partial<
  Pick<ReservationRow, 'partnerReference' | 'partnerUuid' | 'partnerRequestHash' | 'partnerContact'>
> {
  connection: ConnectionRow;
  holdMinutes?: number;
}

function partnerColumns(
  { connection, holdMinutes, ...columns }: PartnerSale,
  offer: Offer,
): Partial<ReservationRow> {
  const netPrices = connection.netPrices.filter(({ packageId }) =>
    offer.packages.some(({ id }) => id === packageId),
  );
  return {
    ...columns,
    partnerId: connection.partnerId,
    partnerTerms: { commissionRate: connection.commissionRate, netPrices },
  };
}

/** Holds seats for a party at today's price, on any channel, and gives the reservation's id. */
export async function book(
  tx: Transaction,
  channel: Channel,
  input: ReservationInput,
  partner?: PartnerSale,
): Promise<string> {
  const { packageId, date, time, priceOverride: override } = input;
  const { organizationId, productId } = await findPart(tx, packages, packageId);
  const key = { organizationId, productId };
  checkMayOverride(tx, override);
  await lockOffer(tx, key);

  const offer = await loadOffer(tx, key, { from: date, to: date });
  const { product } = offer;
  const request = { ...input, channel };
  const sale = assessSale(offer, request, tx.now, offer.takenIn);
  const { reasons, slot, seats, startsAt, lastEntryAt } = sale;
  if (reasons[0]) {
    const isOnlyTheDay = reasons.length === sale.about.departure.length;
    throw isOnlyTheDay
      ? await refusalWithRoom(tx, key, request, reasons, reasons[0].message)
      : conflict(reasons[0].message, reasons);
  }
  if (!sale.quote || !slot) throw new Error('What is on sale has a quote and a pool');

  const missing = input.answerLater ? [] : unanswered(product.questions, input);
  if (missing.length > 0) throw invalid(missing);
  checkExpectedPrice(sale.quote, input);
  const listed = partner ? atNetPrice(sale.quote, partner.connection) : sale.quote;
  const quote = override ? overridden(listed, override.total) : listed;
  const pickUp = await pickUpColumns(tx, product, input.pickUpPlaceId);

  // The count above was only a first look: this is what decides.
  const taken = await takeSeats(tx, key, slot.pool, seats);
  if ('left' in taken) {
    const message = soldOut({ left: taken.left, needed: seats });
    throw await refusalWithRoom(tx, key, request, [{ message }], message);
  }

  const expiresAt = holdEnd(sale, tx.now, partner?.holdMinutes ?? HOLD_MINUTES);
  const billed = {
    status: reservationStates.initial,
    channel,
    terms: offer.terms,
    total: quote.total,
    retained: 0,
    waived: 0,
  };
  const row = await insertWithReference(tx, {
    ...(partner && partnerColumns(partner, offer)),
    ...billed,
    ...pickUp,
    ...detailColumns(input),
    ...key,
    ...created(tx),
    packageId,
    date,
    time,
    timeZone: product.timeZone,
    startsAt,
    lastEntryAt,
    expiresAt,
    guestCount: input.guests.length,
    guestNames: namesOf(input.guests),
    seats,
    currency: quote.currency,
    quote,
    charged: sharesOf(billed).charged,
    overrideReason: override?.reason,
    cancellationPolicy: product.cancellationPolicy,
    locale: input.locale ?? localeOf(tx.language),
  });
  const ofReservation = { organizationId, reservationId: row.id };
  await claimSeats(tx, { ...ofReservation, poolId: taken.poolId, packageId, seats, expiresAt });
  await tx.db
    .insert(guests)
    .values(sale.guests.map((guest, ordinal) => ({ ...guest, ...ofReservation, ordinal })));
  await storeExtras(tx, row);
  await recordBooking(tx, row, product.name);

  if (input.confirm)
    await runAction(
      tx,
      reservationMachineWith({ tellGuest: !partner }),
      row.id,
      product.confirmation === 'INSTANT' ? 'confirm' : 'request',
    );
  return row.id;
}
