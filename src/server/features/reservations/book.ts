import { randomInt } from 'node:crypto';
import type { Channel } from '../../../shared/channels';
import { after, MINUTE } from '../../../shared/dates';
import type { Quote } from '../../../shared/features/pricing/schemas';
import type { ReservationInput } from '../../../shared/features/reservations/schemas';
import { HOLD_MINUTES, reservationStates } from '../../../shared/features/reservations/states';
import { assessSale } from '../../../shared/features/sales/on-sale';
import { unanswered } from '../../../shared/features/sales/questions';
import { soldOut } from '../../../shared/features/sales/reasons';
import { formatDate, formatMoney } from '../../../shared/format';
import { defineMessage } from '../../../shared/message';
import type { Currency } from '../../../shared/money';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { created } from '../../platform/records';
import { conflict, invalid } from '../../platform/refusal';
import { runAction } from '../../platform/states';
import { packages } from '../../schema/products';
import {
  guests,
  reservationExtras,
  reservations,
  type ReservationRow,
} from '../../schema/reservations';
import { notify } from '../notifications/notify';
import { findPart } from '../products/record';
import { claimSeats, takeSeats } from '../quota/seats';
import { holdOfferStill, loadOffer } from '../sales/offer';
import { reservationMachine } from './machine';
import { aboutReservation } from './record';

/** No vowels, so that no word is spelled, and no 0, 1 or L, which are misread. */
const REFERENCE_CHARACTERS = '23456789BCDFGHJKMNPRSTVYZ';
const REFERENCE_LENGTH = 6;

const priceChanged = defineMessage<{ total: number; currency: Currency }>('price_changed', {
  en: ({ total, currency }) =>
    `The price has changed to ${formatMoney(total, currency, 'en')}. Nothing was booked.`,
  tr: ({ total, currency }) =>
    `Fiyat ${formatMoney(total, currency, 'tr')} olarak değişti. Rezervasyon yapılmadı.`,
});

const booked = defineMessage<{ reference: string; product: string; date: string }>(
  'reservation_created',
  {
    en: ({ reference, product, date }) =>
      `New reservation ${reference}: ${product}, ${formatDate(date, 'en')}`,
    tr: ({ reference, product, date }) =>
      `Yeni rezervasyon ${reference}: ${product}, ${formatDate(date, 'tr')}`,
  },
);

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

async function storeExtras(
  tx: Transaction,
  { id: reservationId, organizationId, quote }: ReservationRow,
): Promise<void> {
  const quantities = new Map<string, number>();
  for (const { package: sold, quantity } of quote.lines) {
    if (sold.type !== 'PRIMARY') quantities.set(sold.id, (quantities.get(sold.id) ?? 0) + quantity);
  }
  if (quantities.size === 0) return;
  await tx.db.insert(reservationExtras).values(
    [...quantities].map(([packageId, quantity]) => ({
      organizationId,
      reservationId,
      packageId,
      quantity,
    })),
  );
}

async function recordBooking(tx: Transaction, row: ReservationRow, product: string): Promise<void> {
  const { date, time, guestCount, contactName, contactEmail, contactPhone, note } = row;
  const price = { amount: row.total, currency: row.currency };
  await recordHistory(tx, aboutReservation(row), {
    action: 'create',
    after: {
      product,
      date,
      time,
      guestCount,
      price,
      contactName,
      contactEmail,
      contactPhone,
      note,
    },
    personal: ['contactName', 'contactEmail', 'contactPhone', 'note'],
  });
  await notify(tx, booked({ reference: row.reference, product, date }), {
    audience: 'ORGANIZATION',
    organizationId: row.organizationId,
    subject: 'Reservation',
    link: `/reservations/${row.id}`,
  });
}

/** Holds seats for a party at today's price, on any channel, and gives the reservation's id. */
export async function book(
  tx: Transaction,
  channel: Channel,
  input: ReservationInput,
): Promise<string> {
  const { packageId, date, time, contact } = input;
  const { organizationId, productId } = await findPart(tx, packages, packageId);
  const key = { organizationId, productId };
  await holdOfferStill(tx, key);

  const offer = await loadOffer(tx, key, { from: date, to: date });
  const { product } = offer;
  const sale = assessSale(offer, { ...input, channel }, tx.now, offer.takenIn);
  const { reasons, quote, slot, seats, startsAt, lastEntryAt } = sale;
  if (reasons[0]) throw conflict(reasons[0].message, reasons);
  if (!quote || !slot) throw new Error('What is on sale has a quote and a pool');
  const missing = unanswered(product.questions, input);
  if (missing.length > 0) throw invalid(missing);
  checkExpectedPrice(quote, input);

  // The count above was only a first look: this is what decides.
  const taken = await takeSeats(tx, key, slot.pool, seats);
  if ('left' in taken) {
    const message = soldOut({ left: taken.left, needed: seats });
    throw conflict(message, [{ message }]);
  }

  const expiresAt = after(tx.now, HOLD_MINUTES * MINUTE);
  const row = await insertWithReference(tx, {
    ...key,
    ...created(tx),
    packageId,
    date,
    time,
    timeZone: product.timeZone,
    startsAt,
    lastEntryAt,
    channel,
    status: reservationStates.initial,
    expiresAt,
    guestCount: input.guests.length,
    seats,
    currency: quote.currency,
    total: quote.total,
    quote,
    cancellationPolicy: product.cancellationPolicy,
    hotel: input.hotel,
    flight: input.flight,
    contactName: contact.name,
    contactEmail: contact.email,
    contactPhone: contact.phone && contact.phone.dialCode + contact.phone.number,
    note: input.note,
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
      reservationMachine,
      row.id,
      product.confirmation === 'INSTANT' ? 'confirm' : 'request',
    );
  return row.id;
}
