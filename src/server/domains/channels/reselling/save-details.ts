import { isDeepStrictEqual } from 'node:util';
import { inArray } from 'drizzle-orm';
import { MOST_IN_NOTE } from '../../../../shared/booking/reservations/schemas';
import { formatMoney } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import { defineMessage } from '../../../../shared/message';
import { CURRENCIES } from '../../../../shared/money';
import { atListPrice } from '../../../../shared/offer/pricing/quote-adjustments';
import type { Transaction } from '../../../platform/context';
import { places } from '../../../schema/places';
import type { ReservationRow } from '../../../schema/reservations';
import { updateDetails } from '../../booking/reservations/details';
import { addNote } from '../../booking/reservations/notes';
import { notePartnerDetails } from '../../booking/reservations/partner-marks';
import type { StoredOffer } from '../../offer/availability/offer';
import { type Details, phoneIn, stopNamed, type Tidied, tidied } from './sent-details';

/** A reservation's note is at most this long. All of a longer text goes into its staff notes. */
const MOST_IN_STAFF_NOTE = 20_000;

/** What the reseller sent last, kept as `partnerContact`. */
type Sent = Tidied & { priceNote: string | null };

const priceDiffers = defineMessage<{ stated: string; own: string; is: string }>('price_differs', {
  en: ({ stated, own, is }) =>
    `The reseller gave a ${is === 'NET' ? 'net' : 'retail'} price of ${stated}. By your prices and terms it is ${own}.`,
  tr: ({ stated, own, is }) =>
    `Aracının bildirdiği ${is === 'NET' ? 'net fiyat' : 'satış fiyatı'}: ${stated}. Sizin fiyat ve koşullarınıza göre: ${own}.`,
});

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

function priceNoteOf(row: ReservationRow, { price }: Details, language: Language): string | null {
  if (!price) return null;
  const own = price.is === 'NET' ? row.charged : atListPrice(row.quote).total;
  if (price.amount === own && price.currency === row.currency) return null;
  const currency = CURRENCIES.find((each) => each === price.currency);
  return priceDiffers({
    is: price.is,
    own: formatMoney(own, row.currency, language),
    stated: currency
      ? formatMoney(price.amount, currency, language)
      : `${(price.amount / 100).toFixed(2)} ${price.currency.slice(0, 10)}`,
  }).text(language);
}

export async function stopFor(
  { db }: Transaction,
  { startPoints }: Pick<StoredOffer, 'startPoints'>,
  hotel: string,
): Promise<string | null> {
  if (startPoints.length === 0) return null;
  const placeIds = startPoints.map(({ placeId }) => placeId);
  const stops = await db
    .select({ id: places.id, content: places.content })
    .from(places)
    .where(inArray(places.id, placeIds));
  const named = stops.map(({ id, content }) => ({
    id,
    names: Object.values(content).flatMap((texts) => texts?.name ?? []),
  }));
  return stopNamed(named, hotel)?.id ?? null;
}

/**
 * Stores a reseller's details on a reservation that the caller has locked. Only what the reseller
 * has changed since its last call is written, so what staff have corrected or added stays.
 */
export async function saveSentDetails(
  tx: Transaction,
  row: ReservationRow,
  offer: StoredOffer,
  reference: string,
  details: Details,
): Promise<void> {
  const language = offer.product.contentLanguage === 'TR' ? 'tr' : 'en';
  const whole = tidied(details, language);
  const before: Partial<Sent> = row.partnerContact ?? {};
  const ofStaff = (row.note ?? '').replace(before.notes ?? '', '').trim();
  const room = Math.max(1, MOST_IN_NOTE - (ofStaff ? ofStaff.length + 1 : 0));
  const sent: Sent = {
    ...before,
    ...whole,
    notes: cut(whole.notes, room),
    priceNote: priceNoteOf(row, details, language),
  };
  if (isDeepStrictEqual(sent, before) && row.partnerReference === reference) return;

  const changed = <Name extends keyof Sent>(name: Name): Sent[Name] | null =>
    sent[name] === before[name] ? null : sent[name];
  const hotel = changed('hotel');
  const notes = changed('notes');
  const stop = hotel && (await stopFor(tx, offer, hotel));
  const isRespelt = stop !== null && stop === row.pickUpPlaceId;
  const leavesHotel = hotel && row.hotel && hotel !== row.hotel && !isRespelt;
  await updateDetails(tx, row.id, {
    contact: {
      name: changed('fullName') ?? row.contactName,
      email: changed('emailAddress') ?? row.contactEmail,
      phone: phoneIn(changed('phoneNumber') ?? row.contactPhone),
    },
    locale: changed('locale') ?? undefined,
    hotel: hotel ?? row.hotel,
    room: leavesHotel ? null : row.room,
    pickUpPlaceId: hotel ? stop : row.pickUpPlaceId,
    flight: changed('flight') ?? row.flight,
    note:
      notes === null
        ? row.note
        : cut([ofStaff, notes].filter(Boolean).join('\n'), MOST_IN_NOTE) || null,
    version: row.version,
    notify: false,
  });
  await notePartnerDetails(tx, row.id, {
    partnerContact: { ...sent },
    partnerReference: reference,
  });
  if (notes && notes !== whole.notes)
    await addNote(tx, row.id, cut(whole.notes, MOST_IN_STAFF_NOTE));
  const priceNote = changed('priceNote');
  if (priceNote) await addNote(tx, row.id, priceNote);
}
